name: sneak attack
given: { dice: 2d6 }
actions:
  - on: about to hit
    when: weapon and (advantage or (ally stands and not disadvantage))
    uses: 1
    per: any turn
    extra: $dice
