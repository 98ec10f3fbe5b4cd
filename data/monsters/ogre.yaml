name: Ogre
system: srd
type: giant
size: large
cr: 2
health: 59
armor: 11
initiative: -1
saves: { str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2 }
attack: 6
weapon: greatclub
damage: 2d8+4 bludgeoning
actions:
  - { name: javelin, on: demand, damage: 2d6+4 piercing }
