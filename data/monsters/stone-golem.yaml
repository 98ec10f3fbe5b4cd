name: Stone Golem
system: srd
type: construct
size: large
cr: 10
health: 178
armor: 17
initiative: -1
saves: { str: 6, dex: -1, con: 5, int: -4, wis: 0, cha: -5 }
immune:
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
attack: 10
weapon: slam
attacks: 2
damage: 3d8+6 bludgeoning
traits: [immutable form, magic resistance, magic weapons]
actions:
  - name: slow
    recharge: 5
    minFoes: 2
    targets: 2
    tags: [magical]
    save: { dc: 17, ability: wis }
    status: { name: sluggish, turns: 10, shake: { dc: 17, ability: wis } }
