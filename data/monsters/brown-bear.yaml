name: Brown Bear
system: srd
type: beast
size: large
cr: 1
health: 34
armor: 11
initiative: 0
saves: { str: 4, dex: 0, con: 3, int: -4, wis: 1, cha: -2 }
attack: 5
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d8+4 piercing }
  - { name: claws, on: demand, damage: 2d6+4 slashing }
noEffect: [Keen Smell]
