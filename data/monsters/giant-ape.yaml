name: Giant Ape
system: srd
type: beast
size: huge
cr: 7
health: 157
armor: 12
initiative: 2
saves: { str: 6, dex: 2, con: 4, int: -2, wis: 1, cha: -2 }
attack: 9
weapon: fist
attacks: 2
damage: 3d10+6 bludgeoning
actions:
  - { name: rock, on: demand, ranged: true, damage: 7d6+6 bludgeoning }
