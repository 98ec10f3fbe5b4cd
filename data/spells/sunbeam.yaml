name: sunbeam
spell: 6
concentration: true
steps:
  - to: self
    status:
      name: sunbeam
      turns: 10
      actions:
        - {
            targets: 2,
            save: { dc: spell dc, ability: con, half: true },
            damage: 6d8 radiant,
            tags: [spell, magical],
            status: { name: blinded, until: giver turn start },
          }
  - {
      targets: 2,
      save: { dc: spell dc, ability: con, half: true },
      damage: 6d8 radiant,
      status: { name: blinded, until: giver turn start },
    }
