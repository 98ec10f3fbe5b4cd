# The beam stays on one foe, and is moved on without an action.
name: moonbeam
spell: 2
concentration: true
to: self
status:
  name: moonbeam
  turns: 11
  actions:
    - {
        on: foe turn start,
        uses: 1,
        per: turn,
        save: { dc: spell dc, ability: con, half: true },
        damage: (2 + upcast)d10 radiant,
        tags: [spell, magical],
      }
