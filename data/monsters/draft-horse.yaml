name: Draft Horse
system: srd
type: beast
size: large
cr: 1/4
health: 19
armor: 10
initiative: 0
saves: { str: 4, dex: 0, con: 1, int: -4, wis: 0, cha: -2 }
attack: 6
weapon: hooves
damage: 2d4+4 bludgeoning
