name: pounce
given: { attack: claw, dc: 13, follow: bite }
actions:
  - on: hit
    when: first turn and blow is $attack
    bonus: true
    steps:
      - { save: { dc: $dc, ability: str }, status: prone }
      - { only: target is prone, use: $follow }
