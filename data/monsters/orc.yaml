name: Orc
system: srd
type: humanoid (orc)
size: medium
cr: 1/2
health: 15
armor: 13
initiative: 1
saves: { str: 3, dex: 1, con: 3, int: -2, wis: 0, cha: 0 }
attack: 5
weapon: greataxe
damage: 1d12+3 slashing
actions:
  - { name: javelin, on: demand, damage: 1d6+3 piercing }
noEffect: [Aggressive]
