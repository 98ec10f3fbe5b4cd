name: Hunter Shark
system: srd
type: beast
size: large
cr: 2
health: 45
armor: 12
initiative: 1
saves: { str: 4, dex: 1, con: 2, int: -5, wis: 0, cha: -3 }
attack: 6
weapon: bite
damage: 2d8+4 piercing
traits: [blood frenzy]
noEffect: [Water Breathing]
