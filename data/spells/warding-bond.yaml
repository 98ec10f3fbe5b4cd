name: warding bond
spell: 2
to: other allies
target: weakest
cooldown: 10
status:
  name: bonded
  while: giver health > 0
  armor: 1
  saves: 1
  reduction: 50%
  actions: [{ name: warding bond, on: took damage, to: giver, damage: (damage) }]
