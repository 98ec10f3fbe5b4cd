name: acid arrow
spell: 2
attack: spell attack
ranged: true
damage: (4 + upcast)d4 acid
status:
  name: acid-splashed
  turns: 1
  actions:
    [
      {
        name: acid arrow,
        on: turn end,
        to: self,
        damage: (2 + upcast)d4 acid,
        tags: [spell, magical],
      },
    ]
else: { damage: ((4 + upcast)d4 / 2) acid }
