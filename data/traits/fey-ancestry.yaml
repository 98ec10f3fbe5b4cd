name: fey ancestry
immune: [asleep]
traits:
  - { saveAdvantage: true, when: blow is charmed }
