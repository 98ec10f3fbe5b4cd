name: counterspell
spell: 3
on: foe casts
when: spell level >= 2
cost: reaction
steps:
  # Until it is paid for the slot is 0, and the check is not yet to be rolled.
  - { cancel: true, when: slot = 0 or slot >= spell level or d20 + modifier >= 10 + spell level }
