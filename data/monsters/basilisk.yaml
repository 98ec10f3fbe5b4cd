name: Basilisk
system: srd
type: monstrosity
size: medium
cr: 3
health: 52
armor: 12
initiative: -1
saves: { str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -2 }
attack: 5
weapon: bite
damage: 2d6+3 piercing + 2d6 poison
traits: [{ name: petrifying gaze, with: { dc: 12 } }]
