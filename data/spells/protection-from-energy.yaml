# Fire is the commonest. For another type, write the status beside the name.
name: protection from energy
spell: 3
concentration: true
to: self
cooldown: 10
status: { name: protection from energy, resist: [fire] }
