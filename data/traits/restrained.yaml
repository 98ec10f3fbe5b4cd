name: restrained
disadvantage: true
exposed: true
traits:
  - held
  - { saveDisadvantage: true, when: blow is dex }
