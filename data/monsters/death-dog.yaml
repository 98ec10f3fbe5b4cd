name: Death Dog
system: srd
type: monstrosity
size: medium
cr: 1
health: 39
armor: 12
initiative: 2
saves: { str: 2, dex: 2, con: 2, int: -4, wis: 1, cha: -2 }
attack: 4
traits: [two-headed]
actions:
  - { name: multiattack, times: 2, use: bite }
  - name: bite
    on: demand
    tags: [disease]
    damage: 1d6+2 piercing
    status: { name: poisoned, until: long rest, avoid: { dc: 12, ability: con } }
