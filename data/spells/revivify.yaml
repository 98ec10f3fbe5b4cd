name: revivify
spell: 3
to: other allies
only: target is not conjured
urgent: can act
raise: true
