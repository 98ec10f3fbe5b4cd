name: undead fortitude
actions:
  - on: about to drop
    when: blow is not radiant and not critical
    to: self
    save: { dc: 5 + damage, ability: con }
    else: { lessen: damage - health - temporary + 1 }
