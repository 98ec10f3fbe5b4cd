# Everyone is taken to have a Strength of 12 to lose.
name: Shadow
system: srd
type: undead
size: medium
cr: 1/2
health: 16
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: 1, int: -2, wis: 0, cha: -1 }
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
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
vulnerable: [radiant]
attack: 4
actions:
  - name: strength drain
    damage: 2d6+2 necrotic
    then:
      steps:
        - sure: true
          status:
            name: sapped
            until: rest
            pools: { strength: 12 }
            traits:
              - attack: (strength left - 12) / 2
                damage: ((strength left - 12) / 2)
                when: melee and weapon
        - { to: target, gain: { strength: -1d4 } }
        - { when: target is sapped and target strength left = 0, slay: true }
noEffect: [Amorphous, Shadow Stealth, Sunlight Weakness]
