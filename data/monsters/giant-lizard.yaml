name: Giant Lizard
system: srd
type: beast
size: large
cr: 1/4
health: 19
armor: 12
initiative: 1
saves: { str: 2, dex: 1, con: 1, int: -4, wis: 0, cha: -3 }
attack: 4
weapon: bite
damage: 1d8+2 piercing
