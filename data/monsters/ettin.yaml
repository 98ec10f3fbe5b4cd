name: Ettin
system: srd
type: giant
size: large
cr: 4
health: 85
armor: 12
initiative: -1
saves: { str: 5, dex: -1, con: 3, int: -2, wis: 0, cha: -1 }
attack: 7
traits: [two heads, wakeful]
actions:
  - { name: multiattack, steps: [{ use: battleaxe }, { use: morningstar }] }
  - { name: battleaxe, on: demand, damage: 2d8+5 slashing }
  - { name: morningstar, on: demand, damage: 2d8+5 piercing }
