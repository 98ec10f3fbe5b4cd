name: mass healing word
spell: 3
bonus: true
when: fallen > 1
to: allies
targets: 6
only: target is not undead and target is not construct
below: 100%
heal: (1 + upcast)d4 + modifier
