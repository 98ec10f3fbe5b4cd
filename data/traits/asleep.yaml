name: asleep
traits: [unconscious, rousable]
actions:
  - { on: took damage, end: asleep, quiet: true }
