name: Polar Bear
system: srd
type: beast
size: large
cr: 2
health: 42
armor: 12
initiative: 0
saves: { str: 5, dex: 0, con: 3, int: -4, wis: 1, cha: -2 }
attack: 7
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d8+5 piercing }
  - { name: claws, on: demand, damage: 2d6+5 slashing }
noEffect: [Keen Smell]
