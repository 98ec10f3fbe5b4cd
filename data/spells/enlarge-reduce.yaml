name: enlarge/reduce
spell: 2
concentration: true
to: self
cooldown: 10
status:
  name: enlarged
  turns: 10
  traits: [{ damage: 1d4, when: weapon }, { saveAdvantage: true, when: blow is str }]
