name: Giant Hyena
system: srd
type: beast
size: large
cr: 1
health: 45
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2 }
attack: 5
traits: [rampage]
actions:
  - { name: bite, damage: 2d6+3 piercing }
