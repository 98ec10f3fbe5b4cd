# Two saves to fail stand for the advantage of someone who is being fought.
name: modify memory
spell: 5
concentration: true
only: target ally stands and target can act
once: true
target: strongest
save: { dc: spell dc, ability: wis }
then:
  save: { dc: spell dc, ability: wis }
  status:
    name: entranced
    turns: 10
    traits: [charmed]
    skip: true
    actions: [{ on: took damage, end: entranced, quiet: true }]
