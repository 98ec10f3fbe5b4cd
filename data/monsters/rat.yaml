name: Rat
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 10
initiative: 0
saves: { str: -4, dex: 0, con: -1, int: -4, wis: 0, cha: -3 }
attack: 0
weapon: bite
damage: 1 piercing
noEffect: [Keen Smell]
