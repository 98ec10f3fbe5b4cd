name: Troll
system: srd
type: giant
size: large
cr: 5
health: 84
armor: 15
initiative: 1
saves: { str: 4, dex: 1, con: 5, int: -2, wis: -1, cha: -2 }
attack: 7
traits:
  - { name: regeneration, with: { amount: 10, unless: blow is fire or blow is acid, rises: 1 } }
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 1d6+4 piercing }
  - { name: claw, on: demand, damage: 2d6+4 slashing }
noEffect: [Keen Smell]
