name: cure wounds
spell: 1
to: allies
below: 25%
only: target is not undead and target is not construct
heal: (1 + upcast)d8 + modifier
