name: Warhorse
system: srd
type: beast
size: large
cr: 1/2
health: 19
armor: 11
initiative: 1
saves: { str: 4, dex: 1, con: 1, int: -4, wis: 1, cha: -2 }
attack: 6
traits: [{ name: trampling charge, with: { attack: hooves, dc: 14, follow: hooves } }]
actions:
  - { name: hooves, damage: 2d6+4 bludgeoning }
