name: prayer of healing
spell: 2
on: fight end
to: allies
targets: 6
only: target is not undead and target is not construct
below: 50%
heal: (2 + upcast)d8 + modifier
