name: flaming sphere
spell: 2
concentration: true
to: self
status:
  name: flaming sphere
  turns: 11
  actions:
    - {
        on: after action,
        bonus: true,
        to: foes,
        save: { dc: spell dc, ability: dex, half: true },
        damage: (2 + upcast)d6 fire,
        tags: [spell, magical],
      }
