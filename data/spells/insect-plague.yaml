name: insect plague
spell: 5
concentration: true
minFoes: 2
steps:
  - targets: 4
    status:
      name: swarmed
      actions:
        - {
            name: insect plague,
            on: turn end,
            to: self,
            save: { dc: spell dc, ability: con, half: true },
            damage: (4 + upcast)d10 piercing,
            tags: [spell, magical],
          }
  - {
      targets: 4,
      only: target is swarmed,
      save: { dc: spell dc, ability: con, half: true },
      damage: (4 + upcast)d10 piercing,
    }
