name: Ape
system: srd
type: beast
size: medium
cr: 1/2
health: 19
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 2, int: -2, wis: 1, cha: -2 }
attack: 5
weapon: fist
attacks: 2
damage: 1d6+3 bludgeoning
actions:
  - { name: rock, on: demand, ranged: true, damage: 1d6+3 bludgeoning }
