name: Weasel
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 13
initiative: 3
saves: { str: -4, dex: 3, con: -1, int: -4, wis: 1, cha: -4 }
attack: 5
weapon: bite
damage: 1 piercing
noEffect: [Keen Hearing and Smell]
