name: cloudkill
spell: 5
concentration: true
minFoes: 2
targets: 4
status:
  name: in the cloud
  actions:
    - {
        name: cloudkill,
        on: turn start,
        to: self,
        save: { dc: spell dc, ability: con, half: true },
        damage: (5 + upcast)d8 poison,
        tags: [spell, magical],
      }
