# Two saves to fail stand for the advantage that a wound gives.
name: hideous laughter
spell: 1
concentration: true
only: target is not beast and target is not ooze and target can act
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status:
  name: laughing
  turns: 10
  shake: { dc: spell dc, ability: wis }
  traits: [incapacitated, prone]
  actions:
    - on: took damage
      to: self
      save: { dc: spell dc, ability: wis }
      then: { save: { dc: spell dc, ability: wis }, else: { end: laughing } }
      else: { end: laughing }
