name: wall of fire
spell: 4
concentration: true
minFoes: 2
steps:
  - to: self
    status:
      name: wall of fire
      turns: 11
      actions:
        - {
            on: foe turn end,
            when: giver turns > 1,
            uses: 1,
            per: turn,
            damage: (5 + upcast)d8 fire,
            tags: [spell, magical],
          }
  - { targets: 2, save: { dc: spell dc, ability: dex, half: true }, damage: (5 + upcast)d8 fire }
