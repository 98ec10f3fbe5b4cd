name: counterspell
spell: 3
on: foe casts
when: spell level >= 2
cost: reaction
steps:
  - { cancel: true, when: slot >= spell level or d20 + modifier >= 10 + spell level }
