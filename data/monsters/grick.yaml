name: Grick
system: srd
type: monstrosity
size: medium
cr: 2
health: 27
armor: 14
initiative: 2
saves: { str: 2, dex: 2, con: 0, int: -4, wis: 2, cha: -3 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
attack: 4
actions:
  - { name: multiattack, use: tentacles }
  - { name: tentacles, on: demand, damage: 2d6+2 slashing, then: { use: beak } }
  - { name: beak, on: demand, damage: 1d6+2 piercing }
noEffect: [Stone Camouflage]
