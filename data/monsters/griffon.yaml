name: Griffon
system: srd
type: monstrosity
size: large
cr: 2
health: 59
armor: 12
initiative: 2
saves: { str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -1 }
attack: 6
actions:
  - { name: multiattack, steps: [{ use: beak }, { use: claws }] }
  - { name: beak, on: demand, damage: 1d8+4 piercing }
  - { name: claws, on: demand, damage: 2d6+4 slashing }
noEffect: [Keen Sight]
