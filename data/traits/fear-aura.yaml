name: fear aura
given: { dc: 21, targets: 4 }
actions:
  - on: foe turn start
    when: can act
    uses: $targets
    per: turn
    only: not (target is inured by me)
    save: { dc: $dc, ability: wis }
    status: { name: frightened, until: bearer turn start }
    else: { status: inured }
