name: Merfolk
system: srd
type: humanoid (merfolk)
size: medium
cr: 1/8
health: 11
armor: 11
initiative: 1
saves: { str: 0, dex: 1, con: 1, int: 0, wis: 0, cha: 1 }
attack: 2
weapon: spear
damage: 1d8 piercing
noEffect: [Amphibious]
