name: Giant Weasel
system: srd
type: beast
size: medium
cr: 1/8
health: 9
armor: 13
initiative: 3
saves: { str: 0, dex: 3, con: 0, int: -3, wis: 1, cha: -3 }
attack: 5
weapon: bite
damage: 1d4+3 piercing
noEffect: [Keen Hearing and Smell]
