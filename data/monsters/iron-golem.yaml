name: Iron Golem
system: srd
type: construct
size: large
cr: 16
health: 210
armor: 20
initiative: -1
saves: { str: 7, dex: -1, con: 5, int: -4, wis: 0, cha: -5 }
immune:
  - fire
  - poison
  - psychic
  - bludgeoning unless magical or adamantine
  - piercing unless magical or adamantine
  - slashing unless magical or adamantine
  - charmed
  - exhaustion
  - frightened
  - paralyzed
  - petrified
  - poisoned
attack: 13
traits: [fire absorption, immutable form, magic resistance, magic weapons]
actions:
  - name: poison breath
    recharge: 5
    targets: 2
    save: { dc: 19, ability: con, half: true }
    damage: 10d8 poison
  - { name: multiattack, times: 2, use: [sword, slam] }
  - { name: slam, on: demand, damage: 3d8+7 bludgeoning }
  - { name: sword, on: demand, damage: 3d10+7 slashing }
