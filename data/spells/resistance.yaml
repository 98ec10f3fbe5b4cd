name: resistance
spell: 0
concentration: true
to: allies
cooldown: 10
status:
  name: resistance
  turns: 10
  actions:
    - { on: about to fail a save, when: margin <= 4, steps: [{ adjust: 1d4 }, { end: resistance }] }
