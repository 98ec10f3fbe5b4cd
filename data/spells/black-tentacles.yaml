name: black tentacles
spell: 4
concentration: true
minFoes: 2
targets: 4
once: true
save: { dc: spell dc, ability: dex }
damage: 3d6 bludgeoning
status:
  name: restrained
  turns: 10
  escape: { dc: spell dc, ability: str }
  actions:
    [
      {
        name: black tentacles,
        on: turn start,
        to: self,
        damage: 3d6 bludgeoning,
        tags: [spell, magical],
      },
    ]
