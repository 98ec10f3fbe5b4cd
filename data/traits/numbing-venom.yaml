# Whoever the venom drops is stable but paralysed: alive at 1 health, and out of the fight.
name: numbing venom
given: { test: blow is poison }
actions:
  - on: dropped someone
    when: $test
    to: target
    heal: 1
    status: { name: numbed, out: true, until: rest, traits: [poisoned, paralyzed] }
