name: Giant Owl
system: srd
type: beast
size: large
cr: 1/4
health: 19
armor: 12
initiative: 2
saves: { str: 1, dex: 2, con: 1, int: -1, wis: 1, cha: 0 }
attack: 3
weapon: talons
damage: 2d6+1 slashing
noEffect: [Flyby, Keen Hearing and Sight]
