name: Manticore
system: srd
type: monstrosity
size: large
cr: 3
health: 68
armor: 14
initiative: 3
saves: { str: 3, dex: 3, con: 3, int: -2, wis: 1, cha: -1 }
attack: 5
traits: [{ name: tail spike regrowth, pools: { spikes: 24 } }]
actions:
  - { name: volley, times: 3, use: tail spike }
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 1d8+3 piercing }
  - { name: claw, on: demand, damage: 1d6+3 slashing }
  - { name: tail spike, on: demand, cost: spikes, ranged: true, damage: 1d8+3 piercing }
