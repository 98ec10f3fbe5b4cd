name: Hippogriff
system: srd
type: monstrosity
size: large
cr: 1
health: 19
armor: 11
initiative: 1
saves: { str: 3, dex: 1, con: 1, int: -4, wis: 1, cha: -1 }
attack: 5
actions:
  - { name: multiattack, steps: [{ use: beak }, { use: claws }] }
  - { name: beak, on: demand, damage: 1d10+3 piercing }
  - { name: claws, on: demand, damage: 2d6+3 slashing }
noEffect: [Keen Sight]
