name: Minotaur
system: srd
type: monstrosity
size: large
cr: 3
health: 76
armor: 14
initiative: 0
saves: { str: 4, dex: 0, con: 3, int: -2, wis: 3, cha: -1 }
attack: 6
weapon: greataxe
damage: 2d12+4 slashing
traits: [{ name: charge, with: { attack: gore, dice: 2d8, dc: 14 } }, reckless]
actions:
  - { name: gore, when: first turn, damage: 2d8+4 piercing }
noEffect: [Labyrinthine Recall]
