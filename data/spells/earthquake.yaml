name: earthquake
spell: 8
concentration: true
minFoes: 2
targets: 20
once: true
status:
  name: shaken
  turns: 10
  actions:
    [
      {
        name: earthquake,
        on: foe turn end,
        when: target is giver,
        to: self,
        save: { dc: spell dc, ability: dex },
        tags: [spell, magical],
        status: prone,
      },
    ]
