name: Eagle
system: srd
type: beast
size: small
cr: 0
health: 3
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: 0, int: -4, wis: 2, cha: -2 }
attack: 4
weapon: talons
damage: 1d4+2 slashing
noEffect: [Keen Sight]
