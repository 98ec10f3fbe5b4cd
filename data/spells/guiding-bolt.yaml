name: guiding bolt
spell: 1
attack: spell attack
ranged: true
damage: (4 + upcast)d6 radiant
status:
  name: glimmering
  until: giver turn end
  exposed: true
  actions: [{ on: was struck, when: attack, end: glimmering, quiet: true }]
