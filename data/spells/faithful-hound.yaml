# It stays where it was set, and so serves in one fight.
name: faithful hound
spell: 4
on: fight start
to: self
once: true
status:
  name: faithful hound
  actions: [{ on: turn start, attack: spell attack, damage: 4d8 piercing, tags: [spell, magical] }]
