name: unconscious
exposed: true
traits:
  - incapacitated
  - prone
  - { failsSaves: true, when: blow is str or blow is dex }
  - { helpless: true, when: melee }
