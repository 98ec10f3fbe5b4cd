name: Satyr
system: srd
type: fey
size: medium
cr: 1/2
health: 31
armor: 14
initiative: 3
saves: { str: 1, dex: 3, con: 0, int: 1, wis: 0, cha: 2 }
attack: 5
weapon: shortsword
damage: 1d6+3 piercing
traits: [magic resistance]
actions:
  - { name: ram, on: demand, attack: 3, damage: 2d4+1 bludgeoning }
  - { name: shortbow, on: demand, ranged: true, damage: 1d6+3 piercing }
