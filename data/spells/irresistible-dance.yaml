name: irresistible dance
spell: 6
concentration: true
once: true
target: strongest
status:
  name: dancing
  turns: 10
  traits: [charmed]
  disadvantage: true
  exposed: true
  actions:
    [{ name: keep still, to: self, save: { dc: spell dc, ability: wis }, else: { end: dancing } }]
