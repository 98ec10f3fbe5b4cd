name: paralyzed
exposed: true
traits:
  - incapacitated
  - { failsSaves: true, when: blow is str or blow is dex }
  - { helpless: true, when: melee }
