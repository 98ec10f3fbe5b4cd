name: Wraith
system: srd
type: undead
size: medium
cr: 5
health: 67
armor: 13
initiative: 3
saves: { str: -2, dex: 3, con: 3, int: 1, wis: 2, cha: 2 }
resist:
  - acid
  - cold
  - fire
  - lightning
  - thunder
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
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
attack: 6
pools: { corpses: { size: 7, start: 0 } }
actions:
  - { name: create specter, cost: corpses, summon: { name: specter } }
  - name: life drain
    damage: 4d8+3 necrotic
    then: { save: { dc: 14, ability: con }, drain: damage }
  - name: corpse
    on: dropped someone
    quiet: true
    when: target is humanoid and target fallen = 0
    gain: { corpses: 1 }
noEffect: [Incorporeal Movement, Sunlight Sensitivity]
