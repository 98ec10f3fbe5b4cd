name: mass cure wounds
spell: 5
when: fallen > 1
to: allies
targets: 6
below: 100%
heal: (3 + upcast)d8 + modifier
