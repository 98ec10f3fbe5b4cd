name: Deer
system: srd
type: beast
size: medium
cr: 0
health: 4
armor: 13
initiative: 3
saves: { str: 0, dex: 3, con: 0, int: -4, wis: 2, cha: -3 }
attack: 2
weapon: bite
damage: 1d4 piercing
