name: limited magic immunity
traits:
  - magic resistance
  - { untouchable: true, when: spell and spell level <= 6 }
