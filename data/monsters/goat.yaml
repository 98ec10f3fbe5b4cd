name: Goat
system: srd
type: beast
size: medium
cr: 0
health: 4
armor: 10
initiative: 0
saves: { str: 1, dex: 0, con: 0, int: -4, wis: 0, cha: -3 }
attack: 3
traits: [{ name: charge, with: { attack: ram, dice: 1d4, dc: 10 } }, sure-footed]
actions:
  - { name: ram, damage: 1d4+1 bludgeoning }
