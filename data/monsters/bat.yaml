name: Bat
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 12
initiative: 2
saves: { str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -3 }
attack: 0
weapon: bite
damage: 1 piercing
traits: [blindsight]
noEffect: [Echolocation, Keen Hearing]
