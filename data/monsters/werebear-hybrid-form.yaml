name: "Werebear, Hybrid Form"
system: srd
type: humanoid (human)
size: medium
cr: 5
health: 135
armor: 11
initiative: 0
saves: { str: 4, dex: 0, con: 3, int: 0, wis: 1, cha: 1 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 7
actions:
  - { name: multiattack, times: 2, use: [claw, greataxe] }
  - { name: bite, on: demand, damage: 2d10+4 piercing }
  - { name: claw, on: demand, damage: 2d8+4 slashing }
  - { name: greataxe, on: demand, damage: 1d12+4 slashing }
noEffect: [Shapechanger, Keen Smell]
