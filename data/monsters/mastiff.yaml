name: Mastiff
system: srd
type: beast
size: medium
cr: 1/8
health: 5
armor: 12
initiative: 2
saves: { str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2 }
attack: 3
actions:
  - { name: bite, damage: 1d6+1 piercing, status: { name: prone, avoid: { dc: 11, ability: str } } }
noEffect: [Keen Hearing and Smell]
