name: weird
spell: 9
concentration: true
minFoes: 2
targets: 6
once: true
save: { dc: spell dc, ability: wis }
status:
  name: frightened
  turns: 10
  actions:
    - {
        name: weird,
        on: turn start,
        to: self,
        save: { dc: spell dc, ability: wis },
        damage: 4d10 psychic,
        tags: [spell, magical],
        else: { end: frightened },
      }
