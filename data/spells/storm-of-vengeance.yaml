name: storm of vengeance
spell: 9
concentration: true
steps:
  - to: self
    status:
      name: storm of vengeance
      turns: 10
      pools: { storm: { size: 10, start: 1 } }
      actions:
        - on: turn start
          tags: [spell, magical]
          steps:
            - { gain: { storm: 1 } }
            - { when: storm left = 2, targets: all, damage: 1d6 acid }
            - {
                when: storm left = 3,
                targets: 6,
                save: { dc: spell dc, ability: dex, half: true },
                damage: 10d6 lightning,
              }
            - { when: storm left = 4, targets: all, damage: 2d6 bludgeoning }
            - { when: storm left > 4, targets: all, damage: 1d6 cold }
  - { targets: all, save: { dc: spell dc, ability: con }, damage: 2d6 thunder, status: deafened }
