# It opens with the breath that harms, and tries the other once, on a crowd.
name: Adult Brass Dragon
system: srd
type: dragon
size: huge
cr: 13
health: 172
armor: 18
initiative: 0
saves: { str: 6, dex: 5, con: 10, int: 2, wis: 6, cha: 8 }
immune: [fire]
attack: 11
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 16 } }
  - legendary actions
actions:
  - name: sleep breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 6
    save: { dc: 18, ability: con }
    status: { name: asleep, turns: 100 }
  - name: fire breath
    cost: breath weapons
    targets: 2
    save: { dc: 18, ability: dex, half: true }
    damage: 13d6 fire
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+6 piercing }
  - { name: claw, on: demand, damage: 2d6+6 slashing }
  - { name: tail, on: demand, damage: 2d8+6 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 19, ability: dex }
    damage: 2d6+6 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]
