name: corrode metal
actions:
  - on: was hit
    when: weapon and blow is not magical and target is not magic weapons
    status: corroded weapon
