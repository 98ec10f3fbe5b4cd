name: Reef Shark
system: srd
type: beast
size: medium
cr: 1/2
health: 22
armor: 12
initiative: 1
saves: { str: 2, dex: 1, con: 1, int: -5, wis: 0, cha: -3 }
attack: 4
weapon: bite
damage: 1d8+2 piercing
traits: [blindsight, pack tactics]
noEffect: [Water Breathing]
