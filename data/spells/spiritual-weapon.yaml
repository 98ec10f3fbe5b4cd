# It counts as ranged, because the caster does not stand beside the foe.
name: spiritual weapon
spell: 2
bonus: true
when: self is not spiritual weapon
steps:
  - to: self
    status:
      name: spiritual weapon
      turns: 11
      actions:
        - {
            name: spectral strike,
            bonus: true,
            when: fallen = 0,
            attack: spell attack,
            ranged: true,
            damage: (1 + upcast / 2)d8 + (modifier) force,
            tags: [spell, magical],
          }
  - { attack: spell attack, ranged: true, damage: (1 + upcast / 2)d8 + (modifier) force }
