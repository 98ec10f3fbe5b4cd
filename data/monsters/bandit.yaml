name: Bandit
system: srd
type: humanoid
size: medium
cr: 1/8
health: 11
armor: 12
initiative: 1
saves: { str: 0, dex: 1, con: 1, int: 0, wis: 0, cha: 0 }
attack: 3
weapon: light crossbow
ranged: true
damage: 1d8+1 piercing
actions:
  - { name: scimitar, on: demand, damage: 1d6+1 slashing }
