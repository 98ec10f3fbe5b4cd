name: phantasmal killer
spell: 4
concentration: true
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status:
  name: frightened
  turns: 10
  actions:
    - {
        name: phantasmal killer,
        on: turn start,
        to: self,
        save: { dc: spell dc, ability: wis },
        damage: (4 + upcast)d10 psychic,
        tags: [spell, magical],
        else: { end: frightened },
      }
