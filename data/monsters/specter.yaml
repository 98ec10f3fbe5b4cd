name: Specter
system: srd
type: undead
size: medium
cr: 1
health: 22
armor: 12
initiative: 2
saves: { str: -5, dex: 2, con: 0, int: 0, wis: 0, cha: 0 }
resist:
  - acid
  - cold
  - fire
  - lightning
  - thunder
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune:
  - necrotic
  - poison
  - charmed
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
attack: 4
actions:
  - name: life drain
    tags: [magical]
    damage: 3d6 necrotic
    then: { save: { dc: 10, ability: con }, drain: damage }
noEffect: [Incorporeal Movement, Sunlight Sensitivity]
