name: Worg
system: srd
type: monstrosity
size: large
cr: 1/2
health: 26
armor: 13
initiative: 1
saves: { str: 3, dex: 1, con: 1, int: -2, wis: 0, cha: -1 }
attack: 5
actions:
  - { name: bite, damage: 2d6+3 piercing, status: { name: prone, avoid: { dc: 13, ability: str } } }
noEffect: [Keen Hearing and Smell]
