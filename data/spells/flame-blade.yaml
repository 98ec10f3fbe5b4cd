name: flame blade
spell: 2
bonus: true
concentration: true
to: self
status:
  name: flame blade
  actions: [{ attack: spell attack, damage: (3 + upcast / 2)d6 fire, tags: [spell, magical] }]
