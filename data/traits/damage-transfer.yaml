name: damage transfer
actions:
  - on: about to take damage
    when: grappled by me > 0
    steps:
      - { to: foes, only: target is grappled by me, damage: ((damage + 1) / 2) }
      - { lessen: (damage + 1) / 2 }
