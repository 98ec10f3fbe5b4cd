name: stench
given: { dc: 10, targets: 1 }
actions:
  - on: foe turn start
    uses: $targets
    per: turn
    only: not (target is inured by me)
    save: { dc: $dc, ability: con }
    status: { name: poisoned, until: bearer turn start }
    else: { status: inured }
