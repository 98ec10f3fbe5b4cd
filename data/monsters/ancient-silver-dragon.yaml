# It opens with the breath that harms, and tries the other once, on a crowd.
name: Ancient Silver Dragon
system: srd
type: dragon
size: gargantuan
cr: 23
health: 487
armor: 22
initiative: 0
saves: { str: 10, dex: 7, con: 16, int: 4, wis: 9, cha: 13 }
immune: [cold]
attack: 17
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 21 } }
  - legendary actions
actions:
  - name: paralyzing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 9
    save: { dc: 24, ability: con }
    status: { name: paralyzed, turns: 10, shake: { dc: 24, ability: con } }
  - name: cold breath
    cost: breath weapons
    targets: 9
    save: { dc: 24, ability: con, half: true }
    damage: 15d8 cold
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+10 piercing }
  - { name: claw, on: demand, damage: 2d6+10 slashing }
  - { name: tail, on: demand, damage: 2d8+10 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 25, ability: dex }
    damage: 2d6+10 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Change Shape, Detect]
