name: assassinate
traits:
  - { advantage: true, when: first turn and target turns = 0 }
actions:
  - on: turn start
    to: foes
    targets: all
    only: target is surprised
    status: { name: off guard, until: turn end, helpless: true }
