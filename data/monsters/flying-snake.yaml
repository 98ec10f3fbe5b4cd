name: Flying Snake
system: srd
type: beast
size: tiny
cr: 1/8
health: 5
armor: 14
initiative: 4
saves: { str: -3, dex: 4, con: 0, int: -4, wis: 1, cha: -3 }
attack: 6
weapon: bite
damage: 1 piercing + 3d4 poison
traits: [blindsight]
noEffect: [Flyby]
