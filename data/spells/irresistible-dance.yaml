name: irresistible dance
spell: 6
concentration: true
once: true
target: strongest
status:
  name: dancing
  turns: 10
  # Whoever cannot be charmed is immune.
  traits: [{ name: charmed, saveDisadvantage: true, when: blow is dex }]
  disadvantage: true
  exposed: true
  actions:
    [{ name: keep still, to: self, save: { dc: spell dc, ability: wis }, else: { end: dancing } }]
