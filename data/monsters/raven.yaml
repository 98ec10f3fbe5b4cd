name: Raven
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 12
initiative: 2
saves: { str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -2 }
attack: 4
weapon: beak
damage: 1 piercing
noEffect: [Mimicry]
