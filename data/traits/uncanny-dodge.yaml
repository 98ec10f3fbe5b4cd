name: uncanny dodge
actions:
  - { on: about to take damage, when: attack, cost: reaction, lessen: (damage + 1) / 2 }
