# The spare turns go on whatever touches no foe, and the last on anything.
name: time stop
spell: 9
cooldown: 10
steps:
  - to: self
    status: { name: outside time, until: turn end, spares: true, when: target is foe }
  - { use: action, times: 1d4 }
  - { end: outside time }
  - { use: action }
