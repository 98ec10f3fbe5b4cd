name: chill touch
spell: 0
attack: spell attack
ranged: true
damage: (tier)d8 necrotic
status: { name: chilled, until: giver turn start, noHealing: true }
then:
  only: target is undead
  status: { name: hindered, until: giver turn end, disadvantage: true, when: target is giver }
