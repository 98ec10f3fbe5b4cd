name: Hydra
system: srd
type: monstrosity
size: huge
cr: 8
health: 172
armor: 15
initiative: 1
saves: { str: 5, dex: 1, con: 5, int: -4, wis: 0, cha: -2 }
attack: 8
traits: [multiple heads, wakeful]
actions:
  - { name: multiattack, times: heads left, use: bite }
  - { name: bite, on: demand, damage: 1d10+5 piercing }
noEffect: [Hold Breath, Reactive Heads]
