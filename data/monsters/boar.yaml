name: Boar
system: srd
type: beast
size: medium
cr: 1/4
health: 11
armor: 11
initiative: 0
saves: { str: 1, dex: 0, con: 1, int: -4, wis: -1, cha: -3 }
attack: 3
traits:
  - { name: charge, with: { attack: tusk, dice: 1d6, dc: 11 } }
  - { name: relentless, with: { amount: 7 } }
actions:
  - { name: tusk, damage: 1d6+1 slashing }
