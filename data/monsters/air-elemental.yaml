name: Air Elemental
system: srd
type: elemental
size: large
cr: 5
health: 90
armor: 15
initiative: 5
saves: { str: 2, dex: 5, con: 2, int: -2, wis: 0, cha: -2 }
resist:
  - lightning
  - thunder
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune:
  - poison
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
attack: 8
weapon: slam
attacks: 2
damage: 2d8+5 bludgeoning
actions:
  - name: whirlwind
    recharge: 4
    minFoes: 2
    targets: 2
    save: { dc: 13, ability: str, half: true }
    damage: 3d8+2 bludgeoning
    status: prone
noEffect: [Air Form]
