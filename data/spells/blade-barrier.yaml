name: blade barrier
spell: 6
concentration: true
minFoes: 2
targets: 4
status:
  name: among the blades
  # They are cut once, and step out.
  turns: 1
  actions:
    - {
        name: blade barrier,
        on: turn start,
        to: self,
        save: { dc: spell dc, ability: dex, half: true },
        damage: 6d10 slashing,
        tags: [spell, magical],
      }
