name: Giant Eagle
system: srd
type: beast
size: large
cr: 1
health: 26
armor: 13
initiative: 3
saves: { str: 3, dex: 3, con: 1, int: -1, wis: 2, cha: 0 }
attack: 5
actions:
  - { name: multiattack, steps: [{ use: beak }, { use: talons }] }
  - { name: beak, on: demand, damage: 1d6+3 piercing }
  - { name: talons, on: demand, damage: 2d6+3 slashing }
noEffect: [Keen Sight]
