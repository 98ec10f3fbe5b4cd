name: invisibility
spell: 2
concentration: true
to: self
cooldown: 10
status:
  name: invisible
  until: bearer turn end
  actions: [{ on: has struck, end: invisible, quiet: true }]
