name: Veteran
system: srd
type: humanoid
size: medium
cr: 3
health: 58
armor: 17
initiative: 1
saves: { str: 3, dex: 1, con: 2, int: 0, wis: 0, cha: 0 }
attack: 5
actions:
  - { name: multiattack, steps: [{ use: longsword, times: 2 }, { use: shortsword }] }
  - { name: longsword, on: demand, damage: 1d8+3 slashing }
  - { name: shortsword, on: demand, damage: 1d6+3 piercing }
  - { name: heavy crossbow, on: demand, attack: 3, ranged: true, damage: 1d10+1 piercing }
