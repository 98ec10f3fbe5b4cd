name: Kobold
system: srd
type: humanoid (kobold)
size: small
cr: 1/8
health: 5
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: -1, int: -1, wis: -2, cha: -1 }
attack: 4
weapon: dagger
damage: 1d4+2 piercing
traits: [pack tactics]
actions:
  - { name: sling, on: demand, ranged: true, damage: 1d4+2 bludgeoning }
noEffect: [Sunlight Sensitivity]
