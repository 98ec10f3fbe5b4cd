name: Cloud Giant
system: srd
type: giant
size: huge
cr: 9
health: 200
armor: 14
initiative: 0
saves: { str: 8, dex: 0, con: 10, int: 1, wis: 7, cha: 7 }
attack: 12
weapon: morningstar
attacks: 2
damage: 3d8+8 piercing
spellcasting:
  dc: 15
  attack: 7
  modifier: 3
  spells: [{ name: telekinesis, on: demand, uses: 3 }]
actions:
  - { name: rock, on: demand, ranged: true, damage: 4d10+8 bludgeoning }
noEffect:
  - Keen Smell
  - Detect Magic
  - Fog Cloud
  - Light
  - Feather Fall
  - Fly
  - Misty Step
  - Control Weather
  - Gaseous Form
