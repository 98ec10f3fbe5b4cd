# The bearer regains no health in a rest.
name: restless
until: long rest
actions:
  - on: rest
    to: self
    status: { name: sleepless, noHealing: true, until: long rest }
  - { on: fight start, end: sleepless, quiet: true }
