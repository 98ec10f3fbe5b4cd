name: Centaur
system: srd
type: monstrosity
size: large
cr: 2
health: 45
armor: 12
initiative: 2
saves: { str: 4, dex: 2, con: 2, int: -1, wis: 1, cha: 0 }
attack: 6
traits: [{ name: charge, with: { attack: pike, dice: 3d6, dc: 0 } }]
actions:
  - { name: multiattack, steps: [{ use: pike }, { use: hooves }] }
  - { name: volley, times: 2, use: longbow }
  - { name: pike, on: demand, damage: 1d10+4 piercing }
  - { name: hooves, on: demand, damage: 2d6+4 bludgeoning }
  - { name: longbow, on: demand, attack: 4, ranged: true, damage: 1d8+2 piercing }
