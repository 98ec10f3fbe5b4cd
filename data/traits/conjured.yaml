# For a summoned creature, which is gone when the spell that called it ends.
name: conjured
actions:
  - { on: status ends, to: self, slay: true, quiet: true }
