name: healing word
spell: 1
bonus: true
to: other allies
only: target health = 0 and target is not undead and target is not construct
heal: (1 + upcast)d4 + modifier
