name: Quipper
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 13
initiative: 3
saves: { str: -4, dex: 3, con: -1, int: -5, wis: -2, cha: -4 }
attack: 5
weapon: bite
damage: 1 piercing
traits: [blood frenzy]
noEffect: [Water Breathing]
