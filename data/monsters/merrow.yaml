name: Merrow
system: srd
type: monstrosity
size: large
cr: 2
health: 45
armor: 13
initiative: 0
saves: { str: 4, dex: 0, con: 2, int: -1, wis: 0, cha: -1 }
attack: 6
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: [harpoon, claws] }] }
  - { name: bite, on: demand, damage: 1d8+4 piercing }
  - { name: claws, on: demand, damage: 2d4+4 slashing }
  - { name: harpoon, on: demand, damage: 2d6+4 piercing }
noEffect: [Amphibious]
