name: Pony
system: srd
type: beast
size: medium
cr: 1/8
health: 11
armor: 10
initiative: 0
saves: { str: 2, dex: 0, con: 1, int: -4, wis: 0, cha: -2 }
attack: 4
weapon: hooves
damage: 2d4+2 bludgeoning
