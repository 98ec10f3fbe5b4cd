name: Adult White Dragon
system: srd
type: dragon
size: huge
cr: 13
health: 200
armor: 18
initiative: 0
saves: { str: 6, dex: 5, con: 11, int: -1, wis: 6, cha: 6 }
immune: [cold]
attack: 11
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 14 } }
  - legendary actions
actions:
  - name: cold breath
    recharge: 5
    targets: 6
    save: { dc: 19, ability: con, half: true }
    damage: 12d8 cold
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+6 piercing + 1d8 cold }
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
noEffect: [Ice Walk, Detect]
