name: Badger
system: srd
type: beast
size: tiny
cr: 0
health: 3
armor: 10
initiative: 0
saves: { str: -3, dex: 0, con: 1, int: -4, wis: 1, cha: -3 }
attack: 2
weapon: bite
damage: 1 piercing
noEffect: [Keen Smell]
