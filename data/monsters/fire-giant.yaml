name: Fire Giant
system: srd
type: giant
size: huge
cr: 9
health: 162
armor: 18
initiative: -1
saves: { str: 7, dex: 3, con: 10, int: 0, wis: 2, cha: 5 }
immune: [fire]
attack: 11
weapon: greatsword
attacks: 2
damage: 6d6+7 slashing
actions:
  - { name: rock, on: demand, ranged: true, damage: 4d10+7 bludgeoning }
