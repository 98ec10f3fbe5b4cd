# It frees an ally, or strips a foe who keeps up a spell. A higher spell gets no check.
name: dispel magic
spell: 3
steps:
  - {
      to: other allies,
      only: target health > 0 and (target is held or not target can act),
      end: spells,
    }
  - { to: foes, only: target is concentrating, once: true, end: spells }
