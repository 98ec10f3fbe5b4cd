name: Bugbear
system: srd
type: humanoid (goblinoid)
size: medium
cr: 1
health: 27
armor: 16
initiative: 2
saves: { str: 2, dex: 2, con: 1, int: -1, wis: 0, cha: -1 }
attack: 4
weapon: morningstar
damage: 2d8+2 piercing
traits: [brute, { name: surprise attack, with: { dice: 2d6 } }]
actions:
  - { name: javelin, on: demand, damage: 2d6+2 piercing }
