name: Owlbear
system: srd
type: monstrosity
size: large
cr: 3
health: 59
armor: 13
initiative: 1
saves: { str: 5, dex: 1, con: 3, int: -4, wis: 1, cha: -2 }
attack: 7
actions:
  - { name: multiattack, steps: [{ use: beak }, { use: claws }] }
  - { name: beak, on: demand, damage: 1d10+5 piercing }
  - { name: claws, on: demand, damage: 2d8+5 slashing }
noEffect: [Keen Sight and Smell]
