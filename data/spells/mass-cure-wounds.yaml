name: mass cure wounds
spell: 5
when: fallen > 1 or health < 30%
to: allies
targets: 6
only: target is not undead and target is not construct
below: 100%
heal: (3 + upcast)d8 + modifier
