name: greater invisibility
spell: 4
concentration: true
to: self
cooldown: 10
status: { name: invisible, turns: 10 }
