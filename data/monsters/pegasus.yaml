name: Pegasus
system: srd
type: celestial
size: large
cr: 2
health: 59
armor: 12
initiative: 2
saves: { str: 4, dex: 4, con: 3, int: 0, wis: 4, cha: 3 }
attack: 6
weapon: hooves
damage: 2d6+4 bludgeoning
