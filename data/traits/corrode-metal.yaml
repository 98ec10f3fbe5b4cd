name: corrode metal
actions:
  - { on: was hit, when: weapon and blow is not magical, status: corroded weapon }
