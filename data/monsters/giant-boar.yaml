name: Giant Boar
system: srd
type: beast
size: large
cr: 2
health: 42
armor: 12
initiative: 0
saves: { str: 3, dex: 0, con: 3, int: -4, wis: -2, cha: -3 }
attack: 5
traits:
  - { name: charge, with: { attack: tusk, dice: 2d6, dc: 13 } }
  - { name: relentless, with: { amount: 10 } }
actions:
  - { name: tusk, damage: 2d6+3 slashing }
