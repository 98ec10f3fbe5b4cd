# The first ally who can spends their action to wake the bearer.
name: rousable
actions:
  - on: other turn end
    quiet: true
    to: other allies
    targets: all
    only: target can act
    status:
      name: a sleeper to wake
      while: giver is rousable
      actions: [{ name: shake awake, to: other allies, only: target is rousable, end: rousable }]
