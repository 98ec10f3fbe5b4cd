name: Noble
system: srd
type: humanoid
size: medium
cr: 1/8
health: 9
armor: 15
initiative: 1
saves: { str: 0, dex: 1, con: 0, int: 1, wis: 2, cha: 3 }
attack: 3
weapon: rapier
damage: 1d8+1 piercing
traits: [{ name: parry, with: { bonus: 2 } }]
