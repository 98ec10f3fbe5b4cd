name: charmed
traits:
  - { spares: true, when: target is giver }
