name: Guard
system: srd
type: humanoid
size: medium
cr: 1/8
health: 11
armor: 16
initiative: 1
saves: { str: 1, dex: 1, con: 1, int: 0, wis: 0, cha: 0 }
attack: 3
weapon: spear
damage: 1d6+1 piercing
