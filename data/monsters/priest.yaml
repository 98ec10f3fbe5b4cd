name: Priest
system: srd
type: humanoid
size: medium
cr: 2
health: 27
armor: 13
initiative: 0
saves: { str: 0, dex: 0, con: 1, int: 1, wis: 3, cha: 1 }
attack: 2
weapon: mace
damage: 1d6 bludgeoning
traits:
  - name: divine eminence
    actions:
      - on: about to hit
        when: melee and weapon and own turn
        bonus: true
        slot: 1
        extra: (2 + slot)d6 radiant
spellcasting:
  level: 5
  dc: 13
  attack: 5
  modifier: 3
  slots: [4, 3, 2]
  spells:
    - spirit guardians
    - { name: spiritual weapon, when: self is concentrating or slot 3 left = 0 }
    - sanctuary
    - cure wounds
    - { name: guiding bolt, when: slot 1 left > 1 }
    - lesser restoration
    - { name: sacred flame, when: slot 1 left = 0 }
    - { name: dispel magic, on: demand }
noEffect: [Light, Thaumaturgy]
