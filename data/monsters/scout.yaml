name: Scout
system: srd
type: humanoid
size: medium
cr: 1/2
health: 16
armor: 13
initiative: 2
saves: { str: 0, dex: 2, con: 1, int: 0, wis: 1, cha: 0 }
attack: 4
actions:
  - { name: multiattack, times: 2, use: [longbow, shortsword] }
  - { name: shortsword, on: demand, damage: 1d6+2 piercing }
  - { name: longbow, on: demand, ranged: true, damage: 1d8+2 piercing }
noEffect: [Keen Hearing and Sight]
