name: fire shield
spell: 4
to: self
cooldown: 10
status:
  name: fire shield
  resist: [cold]
  actions: [{ on: was hit, when: melee, damage: 2d8 fire, tags: [spell, magical] }]
