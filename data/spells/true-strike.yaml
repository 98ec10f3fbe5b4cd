name: true strike
spell: 0
concentration: true
to: self
cooldown: 10
status:
  name: true strike
  until: bearer turn end
  advantage: true
  actions: [{ on: has struck, end: true strike, quiet: true }]
