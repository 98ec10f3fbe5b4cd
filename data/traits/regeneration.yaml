name: regeneration
given: { amount: 10, unless: "0" }
traits:
  - { regenerate: $amount, when: self is not seared }
actions:
  - on: took damage
    when: $unless
    to: self
    quiet: true
    status: { name: seared, until: bearer turn end }
