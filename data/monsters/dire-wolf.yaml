name: Dire Wolf
system: srd
type: beast
size: large
cr: 1
health: 37
armor: 14
initiative: 2
saves: { str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2 }
attack: 5
traits: [pack tactics]
actions:
  - { name: bite, damage: 2d6+3 piercing, status: { name: prone, avoid: { dc: 13, ability: str } } }
noEffect: [Keen Hearing and Smell]
