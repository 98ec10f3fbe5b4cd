name: Giant Goat
system: srd
type: beast
size: large
cr: 1/2
health: 19
armor: 11
initiative: 0
saves: { str: 3, dex: 0, con: 1, int: -4, wis: 1, cha: -2 }
attack: 5
traits: [{ name: charge, with: { attack: ram, dice: 2d4, dc: 13 } }, sure-footed]
actions:
  - { name: ram, damage: 2d4+3 bludgeoning }
