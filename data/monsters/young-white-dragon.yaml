name: Young White Dragon
system: srd
type: dragon
size: large
cr: 6
health: 133
armor: 17
initiative: 0
saves: { str: 4, dex: 3, con: 7, int: -2, wis: 3, cha: 4 }
immune: [cold]
attack: 7
traits: [blindsight]
actions:
  - name: cold breath
    recharge: 5
    targets: 3
    save: { dc: 15, ability: con, half: true }
    damage: 10d8 cold
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing + 1d8 cold }
  - { name: claw, on: demand, damage: 2d6+4 slashing }
noEffect: [Ice Walk]
