name: asleep
traits: [unconscious]
actions:
  - { on: took damage, end: asleep, quiet: true }
