# The bearer stops to bind it once under half health.
name: infernal wound
given: { dice: 1d10 }
stacks: true
while: health > 0
bleed: $dice
actions:
  - name: bind the wound
    when: health < 50%
    to: self
    save: { dc: 12, ability: wis }
    else: { end: infernal wound }
  - { on: was healed, end: infernal wound, quiet: true }
