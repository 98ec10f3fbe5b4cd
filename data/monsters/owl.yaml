name: Owl
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 11
initiative: 1
saves: { str: -4, dex: 1, con: -1, int: -4, wis: 1, cha: -2 }
attack: 3
weapon: talons
damage: 1 slashing
noEffect: [Flyby, Keen Hearing and Sight]
