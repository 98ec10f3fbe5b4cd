name: legendary resistance
given: { uses: 3 }
actions:
  - on: about to fail a save
    when: blow is not mere damage or damage >= full / 10
    uses: $uses
    succeed: true
