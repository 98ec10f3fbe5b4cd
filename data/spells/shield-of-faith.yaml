name: shield of faith
spell: 1
bonus: true
concentration: true
to: self
cooldown: 10
status: { name: shield of faith, armor: 2 }
