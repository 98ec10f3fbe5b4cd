# It opens with the breath that harms, and tries the other once, on a crowd.
name: Adult Silver Dragon
system: srd
type: dragon
size: huge
cr: 16
health: 243
armor: 19
initiative: 0
saves: { str: 8, dex: 5, con: 12, int: 3, wis: 6, cha: 10 }
immune: [cold]
attack: 13
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 18 } }
  - legendary actions
actions:
  - name: paralyzing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 6
    save: { dc: 20, ability: con }
    status: { name: paralyzed, turns: 10, shake: { dc: 20, ability: con } }
  - name: cold breath
    cost: breath weapons
    targets: 6
    save: { dc: 20, ability: con, half: true }
    damage: 13d8 cold
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing }
  - { name: claw, on: demand, damage: 2d6+8 slashing }
  - { name: tail, on: demand, damage: 2d8+8 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 21, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]
