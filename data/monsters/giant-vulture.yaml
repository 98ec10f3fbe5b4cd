name: Giant Vulture
system: srd
type: beast
size: large
cr: 1
health: 22
armor: 10
initiative: 0
saves: { str: 2, dex: 0, con: 2, int: -2, wis: 1, cha: -2 }
attack: 4
traits: [pack tactics]
actions:
  - { name: multiattack, steps: [{ use: beak }, { use: talons }] }
  - { name: beak, on: demand, damage: 2d4+2 piercing }
  - { name: talons, on: demand, damage: 2d6+2 slashing }
noEffect: [Keen Sight and Smell]
