name: divine favor
spell: 1
bonus: true
concentration: true
to: self
status: { name: divine favor, turns: 10, damage: 1d4 radiant, when: weapon }
