name: Hawk
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 13
initiative: 3
saves: { str: -3, dex: 3, con: -1, int: -4, wis: 2, cha: -2 }
attack: 5
weapon: talons
damage: 1 slashing
noEffect: [Keen Sight]
