name: Black Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 2
health: 33
armor: 17
initiative: 2
saves: { str: 2, dex: 4, con: 3, int: 0, wis: 2, cha: 3 }
immune: [acid]
attack: 4
weapon: bite
damage: 1d10+2 piercing + 1d4 acid
traits: [blindsight]
actions:
  - { name: acid breath, recharge: 5, save: { dc: 11, ability: dex, half: true }, damage: 5d8 acid }
noEffect: [Amphibious]
