name: Gargoyle
system: srd
type: elemental
size: medium
cr: 2
health: 52
armor: 15
initiative: 0
saves: { str: 2, dex: 0, con: 3, int: -2, wis: 0, cha: -2 }
resist:
  - bludgeoning unless magical or adamantine
  - piercing unless magical or adamantine
  - slashing unless magical or adamantine
immune: [poison, exhaustion, petrified, poisoned]
attack: 4
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d6+2 piercing }
  - { name: claws, on: demand, damage: 1d6+2 slashing }
noEffect: [False Appearance]
