name: martial advantage
given: { dice: 2d6 }
actions:
  - { on: about to hit, when: weapon and ally stands, uses: 1, per: any turn, extra: $dice }
