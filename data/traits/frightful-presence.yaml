# A multiattack begins with it.
name: frightful presence
given: { dc: 16, targets: 24 }
actions:
  - on: demand
    targets: $targets
    once: true
    save: { dc: $dc, ability: wis }
    status: { name: frightened, turns: 10, shake: { dc: $dc, ability: wis } }
