name: call lightning
spell: 3
concentration: true
steps:
  - to: self
    status:
      name: call lightning
      actions:
        [
          {
            save: { dc: spell dc, ability: dex, half: true },
            damage: (3 + upcast)d10 lightning,
            tags: [spell, magical],
          },
        ]
  - { save: { dc: spell dc, ability: dex, half: true }, damage: (3 + upcast)d10 lightning }
