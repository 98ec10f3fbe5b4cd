name: Giant Badger
system: srd
type: beast
size: medium
cr: 1/4
health: 13
armor: 10
initiative: 0
saves: { str: 1, dex: 0, con: 2, int: -4, wis: 1, cha: -3 }
attack: 3
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d6+1 piercing }
  - { name: claws, on: demand, damage: 2d4+1 slashing }
noEffect: [Keen Smell]
