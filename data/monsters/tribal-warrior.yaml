name: Tribal Warrior
system: srd
type: humanoid
size: medium
cr: 1/8
health: 11
armor: 12
initiative: 0
saves: { str: 1, dex: 0, con: 1, int: -1, wis: 0, cha: -1 }
attack: 3
weapon: spear
damage: 1d8+1 piercing
traits: [pack tactics]
