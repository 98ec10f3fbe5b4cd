name: Lizardfolk
system: srd
type: humanoid (lizardfolk)
size: medium
cr: 1/2
health: 22
armor: 13
initiative: 0
saves: { str: 2, dex: 0, con: 1, int: -2, wis: 1, cha: -2 }
attack: 4
traits: [{ name: carried shield, armor: 2 }]
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: [heavy club, javelin, spiked shield] }] }
  - { name: bite, on: demand, damage: 1d6+2 piercing }
  - { name: heavy club, on: demand, damage: 1d6+2 bludgeoning }
  - { name: javelin, on: demand, damage: 1d6+2 piercing }
  - { name: spiked shield, on: demand, damage: 1d6+2 piercing }
noEffect: [Hold Breath]
