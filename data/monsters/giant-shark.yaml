name: Giant Shark
system: srd
type: beast
size: huge
cr: 5
health: 126
armor: 13
initiative: 0
saves: { str: 6, dex: 0, con: 5, int: -5, wis: 0, cha: -3 }
attack: 9
weapon: bite
damage: 3d10+6 piercing
traits: [blindsight, blood frenzy]
noEffect: [Water Breathing]
