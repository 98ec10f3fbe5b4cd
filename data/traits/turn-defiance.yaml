name: turn defiance
traits: [turn resistance]
actions:
  - on: fight start
    to: other allies
    targets: 6
    only: target is ghoul
    status: { name: defiant, traits: [turn resistance], while: giver health > 0 }
