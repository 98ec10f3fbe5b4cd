name: mislead
spell: 5
concentration: true
to: self
cooldown: 10
status:
  name: invisible
  until: bearer turn end
  actions: [{ on: has struck, end: invisible, quiet: true }]
