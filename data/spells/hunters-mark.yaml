# The mark is taken to move with the hunter's aim.
name: hunter's mark
spell: 1
bonus: true
concentration: true
to: self
status: { name: hunter's mark, until: rest, damage: 1d6, when: weapon }
