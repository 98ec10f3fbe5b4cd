name: relentless
given: { amount: 7 }
actions:
  - on: about to drop
    when: damage <= $amount
    uses: 1
    per: rest
    lessen: damage - health - temporary + 1
