name: hypnotic pattern
spell: 3
concentration: true
minFoes: 3
targets: 6
only: target can act
once: true
save: { dc: spell dc, ability: wis }
status:
  name: hypnotized
  turns: 10
  traits: [charmed]
  skip: true
  actions: [{ on: took damage, end: hypnotized, quiet: true }]
