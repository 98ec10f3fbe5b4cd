name: Lizard
system: srd
type: beast
size: tiny
cr: 0
health: 2
armor: 10
initiative: 0
saves: { str: -4, dex: 0, con: 0, int: -5, wis: -1, cha: -4 }
attack: 0
weapon: bite
damage: 1 piercing
