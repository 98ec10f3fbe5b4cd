name: Hill Giant
system: srd
type: giant
size: huge
cr: 5
health: 105
armor: 13
initiative: -1
saves: { str: 5, dex: -1, con: 4, int: -3, wis: -1, cha: -2 }
attack: 8
weapon: greatclub
attacks: 2
damage: 3d8+5 bludgeoning
actions:
  - { name: rock, on: demand, ranged: true, damage: 3d10+5 bludgeoning }
