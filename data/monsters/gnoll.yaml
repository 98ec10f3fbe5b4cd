name: Gnoll
system: srd
type: humanoid (gnoll)
size: medium
cr: 1/2
health: 22
armor: 15
initiative: 1
saves: { str: 2, dex: 1, con: 0, int: -2, wis: 0, cha: -2 }
attack: 4
weapon: spear
damage: 1d6+2 piercing
traits: [rampage]
actions:
  - { name: bite, on: demand, damage: 1d4+2 piercing }
  - { name: longbow, on: demand, attack: 3, ranged: true, damage: 1d8+1 piercing }
