name: Giant Fire Beetle
system: srd
type: beast
size: small
cr: 0
health: 4
armor: 13
initiative: 0
saves: { str: -1, dex: 0, con: 1, int: -5, wis: -2, cha: -4 }
attack: 1
weapon: bite
damage: 1d6-1 slashing
traits: [blindsight]
noEffect: [Illumination]
