name: Awakened Shrub
system: srd
type: plant
size: small
cr: 0
health: 10
armor: 9
initiative: -1
saves: { str: -4, dex: -1, con: 0, int: 0, wis: 0, cha: -2 }
resist: [piercing]
vulnerable: [fire]
attack: 1
weapon: rake
damage: 1d4-1 slashing
noEffect: [False Appearance]
