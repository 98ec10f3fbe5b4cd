name: Xorn
system: srd
type: elemental
size: medium
cr: 5
health: 73
armor: 19
initiative: 0
saves: { str: 3, dex: 0, con: 6, int: 0, wis: 0, cha: 0 }
resist: [piercing unless magical or adamantine, slashing unless magical or adamantine]
attack: 6
actions:
  - { name: multiattack, steps: [{ use: claw, times: 3 }, { use: bite }] }
  - { name: bite, on: demand, damage: 3d6+3 piercing }
  - { name: claw, on: demand, damage: 1d6+3 slashing }
noEffect: [Earth Glide, Stone Camouflage, Treasure Sense]
