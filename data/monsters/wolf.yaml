name: Wolf
system: srd
type: beast
size: medium
cr: 1/4
health: 11
armor: 13
initiative: 2
saves: { str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2 }
attack: 4
traits: [pack tactics]
actions:
  - { name: bite, damage: 2d4+2 piercing, status: { name: prone, avoid: { dc: 11, ability: str } } }
noEffect: [Keen Hearing and Smell]
