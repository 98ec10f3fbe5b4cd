# Two saves to fail stand for the advantage of someone who is being fought.
name: charm person
spell: 1
only: target is humanoid
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: wis }
then:
  save: { dc: spell dc, ability: wis }
  status: { name: charmed, actions: [{ on: took damage, end: charmed, quiet: true }] }
