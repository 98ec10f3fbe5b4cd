name: protection from poison
spell: 2
to: allies
only: target is poisoned
once: true
end: poisoned
then:
  status:
    name: protection from poison
    resist: [poison]
    traits: [{ saveAdvantage: true, when: blow is poisoned }]
