name: Cat
system: srd
type: beast
size: tiny
cr: 0
health: 2
armor: 12
initiative: 2
saves: { str: -4, dex: 2, con: 0, int: -4, wis: 1, cha: -2 }
attack: 0
weapon: claws
damage: 1 slashing
noEffect: [Keen Smell]
