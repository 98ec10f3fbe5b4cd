name: Elk
system: srd
type: beast
size: large
cr: 1/4
health: 13
armor: 10
initiative: 0
saves: { str: 3, dex: 0, con: 1, int: -4, wis: 0, cha: -2 }
attack: 5
traits: [{ name: charge, with: { attack: ram, dice: 2d6, dc: 13 } }]
actions:
  - { name: hooves, only: target is prone, damage: 2d4+3 bludgeoning }
  - { name: ram, damage: 1d6+3 bludgeoning }
