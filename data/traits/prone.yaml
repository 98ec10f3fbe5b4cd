name: prone
until: bearer turn start
disadvantage: true
traits:
  - { exposed: true, when: melee }
  - { guarded: true, when: ranged }
