name: Rhinoceros
system: srd
type: beast
size: large
cr: 2
health: 45
armor: 11
initiative: -1
saves: { str: 5, dex: -1, con: 2, int: -4, wis: 1, cha: -2 }
attack: 7
traits: [{ name: charge, with: { attack: gore, dice: 2d8, dc: 15 } }]
actions:
  - { name: gore, damage: 2d8+5 bludgeoning }
