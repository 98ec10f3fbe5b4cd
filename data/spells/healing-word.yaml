name: healing word
spell: 1
bonus: true
to: other allies
only: target health = 0
heal: (1 + upcast)d4 + modifier
