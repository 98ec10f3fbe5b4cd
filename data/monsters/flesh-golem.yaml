name: Flesh Golem
system: srd
type: construct
size: medium
cr: 5
health: 93
armor: 9
initiative: -1
saves: { str: 4, dex: -1, con: 4, int: -2, wis: 0, cha: -3 }
immune:
  - lightning
  - poison
  - bludgeoning unless magical or adamantine
  - piercing unless magical or adamantine
  - slashing unless magical or adamantine
  - charmed
  - exhaustion
  - frightened
  - paralyzed
  - petrified
  - poisoned
attack: 7
weapon: slam
attacks: 2
damage: 2d8+4 bludgeoning
traits:
  - { name: berserk, with: { amount: 40 } }
  - aversion of fire
  - immutable form
  - lightning absorption
  - magic resistance
  - magic weapons
