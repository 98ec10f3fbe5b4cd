name: goodberry
spell: 1
to: other allies
only: target health = 0
heal: 1
