name: Blink Dog
system: srd
type: fey
size: medium
cr: 1/4
health: 22
armor: 13
initiative: 3
saves: { str: 1, dex: 3, con: 1, int: 0, wis: 1, cha: 0 }
attack: 3
weapon: bite
damage: 1d6+1 piercing
noEffect: [Keen Hearing and Smell, Teleport]
