name: vampiric touch
spell: 3
concentration: true
steps:
  - to: self
    status:
      name: vampiric touch
      turns: 10
      actions:
        - {
            attack: spell attack,
            damage: (3 + upcast)d6 necrotic,
            tags: [spell, magical],
            then: { heal: damage / 2, below: 100% },
          }
  - {
      attack: spell attack,
      damage: (3 + upcast)d6 necrotic,
      then: { heal: damage / 2, below: 100% },
    }
