name: revivify
spell: 3
to: other allies
only: target is not conjured and target is not disintegrated
urgent: can act
raise: true
