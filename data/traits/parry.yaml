name: parry
given: { bonus: 2 }
actions:
  - on: about to be hit
    when: melee and margin < $bonus and not critical
    cost: reaction
    adjust: -$bonus
