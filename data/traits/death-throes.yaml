name: death throes
given: { dc: 20, dice: 20d6, damage: fire, targets: 6 }
actions:
  - on: dropped to 0
    to: foes
    targets: $targets
    save: { dc: $dc, ability: dex, half: true }
    damage: $dice $damage
