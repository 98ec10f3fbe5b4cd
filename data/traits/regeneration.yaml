# Damage that meets the test `unless` stops it for a turn. With `rises: 1` it works at 0 health too,
# and its owner dies only when a turn starts at 0 and it is stopped.
name: regeneration
given: { amount: 10, unless: "0", rises: 0 }
actions:
  - on: about to take damage
    when: $unless
    to: self
    quiet: true
    status: { name: seared, until: bearer turn end }
  - { on: turn start, whileDown: true, when: self is not seared, heal: $amount }
  - { on: turn start, whileDown: true, when: health = 0, to: self, slay: true, quiet: true }
  - { on: dropped to 0, when: not $rises, to: self, slay: true, quiet: true }
