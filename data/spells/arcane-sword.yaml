# It counts as ranged, because the caster does not stand beside the foe.
name: arcane sword
spell: 7
concentration: true
steps:
  - to: self
    status:
      name: arcane sword
      turns: 10
      actions:
        [
          {
            bonus: true,
            attack: spell attack,
            ranged: true,
            damage: 3d10 force,
            tags: [spell, magical],
          },
        ]
  - { attack: spell attack, ranged: true, damage: 3d10 force }
