name: Camel
system: srd
type: beast
size: large
cr: 1/8
health: 15
armor: 9
initiative: -1
saves: { str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -3 }
attack: 5
weapon: bite
damage: 1d4 bludgeoning
