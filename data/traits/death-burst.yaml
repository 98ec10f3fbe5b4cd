name: death burst
given: { dc: 11, dice: 2d6, damage: fire, targets: 1 }
actions:
  - on: dropped to 0
    to: foes
    targets: $targets
    save: { dc: $dc, ability: dex, half: true }
    damage: $dice $damage
