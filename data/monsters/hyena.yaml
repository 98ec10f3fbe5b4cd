name: Hyena
system: srd
type: beast
size: medium
cr: 0
health: 5
armor: 11
initiative: 1
saves: { str: 0, dex: 1, con: 1, int: -4, wis: 1, cha: -3 }
attack: 2
weapon: bite
damage: 1d6 piercing
traits: [pack tactics]
