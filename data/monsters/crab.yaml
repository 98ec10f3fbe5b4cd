name: Crab
system: srd
type: beast
size: tiny
cr: 0
health: 2
armor: 11
initiative: 0
saves: { str: -4, dex: 0, con: 0, int: -5, wis: -1, cha: -4 }
attack: 0
weapon: claw
damage: 1 bludgeoning
traits: [blindsight]
noEffect: [Amphibious]
