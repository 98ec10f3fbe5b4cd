name: Blood Hawk
system: srd
type: beast
size: small
cr: 1/8
health: 7
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: 0, int: -4, wis: 2, cha: -3 }
attack: 4
weapon: beak
damage: 1d4+2 piercing
traits: [pack tactics]
noEffect: [Keen Sight]
