name: Axe Beak
system: srd
type: beast
size: large
cr: 1/4
health: 19
armor: 11
initiative: 1
saves: { str: 2, dex: 1, con: 1, int: -4, wis: 0, cha: -3 }
attack: 4
weapon: beak
damage: 1d8+2 slashing
