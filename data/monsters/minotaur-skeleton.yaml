name: Minotaur Skeleton
system: srd
type: undead
size: large
cr: 2
health: 67
armor: 12
initiative: 0
saves: { str: 4, dex: 0, con: 2, int: -2, wis: -1, cha: -3 }
immune: [poison, exhaustion, poisoned]
vulnerable: [bludgeoning]
attack: 6
weapon: greataxe
damage: 2d12+4 slashing
traits: [{ name: charge, with: { attack: gore, dice: 2d8, dc: 14 } }]
actions:
  - { name: gore, when: first turn, damage: 2d8+4 piercing }
