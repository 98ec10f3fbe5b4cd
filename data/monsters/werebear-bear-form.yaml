name: "Werebear, Bear Form"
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
weapon: claw
attacks: 2
damage: 2d8+4 slashing
actions:
  - { name: bite, on: demand, damage: 2d10+4 piercing }
noEffect: [Shapechanger, Keen Smell]
