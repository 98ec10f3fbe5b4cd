name: Frost Giant
system: srd
type: giant
size: huge
cr: 8
health: 138
armor: 15
initiative: -1
saves: { str: 6, dex: -1, con: 8, int: -1, wis: 3, cha: 4 }
immune: [cold]
attack: 9
weapon: greataxe
attacks: 2
damage: 3d12+6 slashing
actions:
  - { name: rock, on: demand, ranged: true, damage: 4d10+6 bludgeoning }
