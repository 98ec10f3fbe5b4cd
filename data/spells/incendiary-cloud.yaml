name: incendiary cloud
spell: 8
concentration: true
minFoes: 2
steps:
  - targets: 4
    status:
      name: among the embers
      turns: 10
      actions:
        - {
            name: incendiary cloud,
            on: turn end,
            to: self,
            save: { dc: spell dc, ability: dex, half: true },
            damage: 10d8 fire,
            tags: [spell, magical],
          }
  - {
      targets: 4,
      only: target is among the embers,
      save: { dc: spell dc, ability: dex, half: true },
      damage: 10d8 fire,
    }
