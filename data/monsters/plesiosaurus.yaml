name: Plesiosaurus
system: srd
type: beast
size: large
cr: 2
health: 68
armor: 13
initiative: 2
saves: { str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -3 }
attack: 6
weapon: bite
damage: 3d6+4 piercing
noEffect: [Hold Breath]
