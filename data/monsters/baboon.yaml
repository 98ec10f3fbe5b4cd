name: Baboon
system: srd
type: beast
size: small
cr: 0
health: 3
armor: 12
initiative: 2
saves: { str: -1, dex: 2, con: 0, int: -3, wis: 1, cha: -2 }
attack: 1
weapon: bite
damage: 1d4-1 piercing
traits: [pack tactics]
