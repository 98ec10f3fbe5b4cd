name: eyebite
spell: 6
concentration: true
steps:
  - to: self
    status:
      name: eyebite
      turns: 10
      actions:
        [
          {
            only: target can act,
            once: true,
            save: { dc: spell dc, ability: wis },
            tags: [spell, magical],
            status: { name: asleep, while: giver is eyebite },
          },
        ]
  - {
      only: target can act,
      save: { dc: spell dc, ability: wis },
      status: { name: asleep, turns: 10 },
    }
