name: stoneskin
spell: 4
concentration: true
to: self
cooldown: 10
status:
  name: stoneskin
  resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
