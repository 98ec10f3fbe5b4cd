name: Bandit Captain
system: srd
type: humanoid
size: medium
cr: 2
health: 65
armor: 15
initiative: 3
saves: { str: 4, dex: 5, con: 2, int: 2, wis: 2, cha: 2 }
attack: 5
traits: [{ name: parry, with: { bonus: 2 } }]
actions:
  - { name: multiattack, steps: [{ use: scimitar, times: 2 }, { use: dagger }] }
  - { name: scimitar, on: demand, damage: 1d6+3 slashing }
  - { name: dagger, on: demand, damage: 1d4+3 piercing }
