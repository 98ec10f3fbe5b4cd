name: counterspell
spell: 3
on: foe casts
when: spell level >= 2
cost: reaction
cancel: slot >= spell level or d20 + modifier >= 10 + spell level
