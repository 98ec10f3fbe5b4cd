name: "Wereboar, Hybrid Form"
system: srd
type: humanoid (human)
size: medium
cr: 4
health: 78
armor: 11
initiative: 0
saves: { str: 3, dex: 0, con: 2, int: 0, wis: 0, cha: -1 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 5
traits:
  - { name: charge, with: { attack: tusks, dice: 2d6, dc: 13 } }
  - { name: relentless, with: { amount: 14 } }
actions:
  - { name: multiattack, steps: [{ use: [tusks, maul] }, { use: maul }] }
  - { name: maul, on: demand, damage: 2d6+3 bludgeoning }
  - { name: tusks, on: demand, damage: 2d6+3 slashing }
noEffect: [Shapechanger]
