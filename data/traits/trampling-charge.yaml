name: trampling charge
given: { attack: gore, dc: 13, follow: stomp }
actions:
  - on: hit
    when: first turn and blow is $attack
    bonus: true
    steps:
      - { save: { dc: $dc, ability: str }, status: prone }
      - { only: target is prone, use: $follow }
