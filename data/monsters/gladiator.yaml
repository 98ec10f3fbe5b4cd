name: Gladiator
system: srd
type: humanoid
size: medium
cr: 5
health: 112
armor: 16
initiative: 2
saves: { str: 7, dex: 5, con: 6, int: 0, wis: 1, cha: 2 }
attack: 7
traits: [brave, brute, { name: parry, with: { bonus: 3 } }]
actions:
  - { name: multiattack, steps: [{ use: shield bash }, { use: spear, times: 2 }] }
  - { name: throws, times: 2, use: spear }
  - { name: spear, on: demand, damage: 2d6+4 piercing }
  - name: shield bash
    on: demand
    damage: 2d4+4 bludgeoning
    then: { only: target size <= 3, save: { dc: 15, ability: str }, status: prone }
