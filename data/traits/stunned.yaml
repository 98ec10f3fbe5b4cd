name: stunned
exposed: true
traits:
  - incapacitated
  - { failsSaves: true, when: blow is str or blow is dex }
