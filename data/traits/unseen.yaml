# Invisible until the bearer strikes.
name: unseen
traits: [invisible]
actions:
  - { on: has struck, end: unseen, quiet: true }
