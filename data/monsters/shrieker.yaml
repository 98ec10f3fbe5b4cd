name: Shrieker
system: srd
type: plant
size: medium
cr: 0
health: 13
armor: 5
initiative: -5
saves: { str: -5, dex: -5, con: 0, int: -5, wis: -4, cha: -5 }
immune: [blinded, frightened]
traits: [blindsight]
actions: []
noEffect: [False Appearance, Shriek]
