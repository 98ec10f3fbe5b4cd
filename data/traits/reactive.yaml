name: reactive
actions:
  - { on: other turn end, when: reaction left = 0, quiet: true, gain: { reaction: 1 } }
