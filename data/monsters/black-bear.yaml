name: Black Bear
system: srd
type: beast
size: medium
cr: 1/2
health: 19
armor: 11
initiative: 0
saves: { str: 2, dex: 0, con: 2, int: -4, wis: 1, cha: -2 }
attack: 3
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d6+2 piercing }
  - { name: claws, on: demand, damage: 2d4+2 slashing }
noEffect: [Keen Smell]
