# Ten tiny objects, which nobody stops to attack.
name: animate objects
spell: 5
concentration: true
to: self
status:
  name: animate objects
  turns: 10
  actions:
    - {
        on: after action,
        bonus: true,
        to: foes,
        times: 10 + 2 * upcast,
        attack: 8,
        ranged: true,
        damage: 1d4+4 bludgeoning,
      }
