name: Giant Bat
system: srd
type: beast
size: large
cr: 1/4
health: 22
armor: 13
initiative: 3
saves: { str: 2, dex: 3, con: 0, int: -4, wis: 1, cha: -2 }
attack: 4
weapon: bite
damage: 1d6+2 piercing
traits: [blindsight]
noEffect: [Echolocation, Keen Hearing]
