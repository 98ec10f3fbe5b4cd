# The sickness that blinds. Three saves end it.
name: contagion
spell: 5
attack: spell attack
target: strongest
once: true
tags: [disease]
status:
  name: diseased
  traits: [blinded]
  pools: { sickness: 3 }
  while: sickness left > 0
  actions:
    - {
        on: turn end,
        to: self,
        save: { dc: spell dc, ability: con },
        else: { gain: { sickness: -1 } },
      }
