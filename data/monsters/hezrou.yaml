name: Hezrou
system: srd
type: fiend (demon)
size: large
cr: 8
health: 136
armor: 16
initiative: 3
saves: { str: 7, dex: 3, con: 8, int: -3, wis: 4, cha: 1 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 7
traits: [magic resistance, { name: stench, with: { dc: 14, targets: 2 } }]
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing }
  - { name: claws, on: demand, damage: 2d6+4 slashing }
