name: Sea Horse
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 11
initiative: 1
saves: { str: -5, dex: 1, con: -1, int: -5, wis: 0, cha: -4 }
actions: []
noEffect: [Water Breathing]
