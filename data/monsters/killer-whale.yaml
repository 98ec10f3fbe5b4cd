name: Killer Whale
system: srd
type: beast
size: huge
cr: 3
health: 90
armor: 12
initiative: 0
saves: { str: 4, dex: 0, con: 1, int: -4, wis: 1, cha: -2 }
attack: 6
weapon: bite
damage: 5d6+4 piercing
traits: [blindsight]
noEffect: [Echolocation, Hold Breath, Keen Hearing]
