name: Medusa
system: srd
type: monstrosity
size: medium
cr: 6
health: 127
armor: 15
initiative: 2
saves: { str: 0, dex: 2, con: 3, int: 1, wis: 1, cha: 2 }
attack: 5
traits: [{ name: petrifying gaze, with: { dc: 14, margin: 5 } }]
actions:
  - { name: multiattack, steps: [{ use: snake hair }, { use: shortsword, times: 2 }] }
  - { name: volley, times: 2, use: longbow }
  - { name: snake hair, on: demand, damage: 1d4+2 piercing + 4d6 poison }
  - { name: shortsword, on: demand, damage: 1d6+2 piercing }
  - { name: longbow, on: demand, ranged: true, damage: 1d8+2 piercing + 2d6 poison }
