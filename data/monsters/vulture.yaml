name: Vulture
system: srd
type: beast
size: medium
cr: 0
health: 5
armor: 10
initiative: 0
saves: { str: -2, dex: 0, con: 1, int: -4, wis: 1, cha: -3 }
attack: 2
weapon: beak
damage: 1d4 piercing
traits: [pack tactics]
noEffect: [Keen Sight and Smell]
