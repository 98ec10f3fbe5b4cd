# It counts as ranged, because the caster does not stand beside the foe.
name: arcane hand
spell: 5
concentration: true
to: self
status:
  name: arcane hand
  turns: 10
  actions:
    - {
        on: after action,
        bonus: true,
        to: foes,
        attack: spell attack,
        ranged: true,
        damage: (4 + 2 * upcast)d8 force,
        tags: [spell, magical],
      }
