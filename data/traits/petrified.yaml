name: petrified
until: long rest
out: true
exposed: true
reduction: 50%
immune: [poison, poisoned]
traits:
  - incapacitated
  - { failsSaves: true, when: blow is str or blow is dex }
