name: Giant Elk
system: srd
type: beast
size: huge
cr: 2
health: 42
armor: 14
initiative: 3
saves: { str: 4, dex: 3, con: 2, int: -2, wis: 2, cha: 0 }
attack: 6
traits: [{ name: charge, with: { attack: ram, dice: 2d6, dc: 14 } }]
actions:
  - { name: hooves, only: target is prone, damage: 4d8+4 bludgeoning }
  - { name: ram, damage: 2d6+4 bludgeoning }
