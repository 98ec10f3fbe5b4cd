name: sleet storm
spell: 3
concentration: true
minFoes: 2
targets: 8
once: true
status:
  name: in the sleet
  turns: 10
  actions:
    [
      {
        on: turn start,
        to: self,
        save: { dc: spell dc, ability: dex },
        tags: [spell, magical],
        status: prone,
      },
    ]
