name: sanctuary
spell: 1
bonus: true
to: other allies
only: target health < 25%
once: true
status:
  name: warded
  turns: 10
  actions:
    - {
        name: sanctuary,
        on: attacked,
        save: { dc: spell dc, ability: wis },
        tags: [spell, magical],
        then: { cancel: true },
      }
    - { on: has struck, end: warded, quiet: true }
