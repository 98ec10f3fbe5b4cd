# Foes meet the gaze until one has failed a save, and then all look away from every gazer.
# A save that fails by `margin` petrifies at once, unless that is 0.
name: petrifying gaze
given: { dc: 12, margin: 0 }
pools: { unsuspected: { size: 1, per: fight } }
actions:
  - name: averted eyes
    on: foe turn start
    when: can act and unsuspected left = 0 and target can act and target is not blindsight
    quiet: true
    status:
      name: looking away
      until: bearer turn start
      stacks: true
      traits: [{ disadvantage: true, exposed: true, when: target is giver }]
  - on: foe turn start
    when: can act and unsuspected left > 0 and target is not blinded and target is not petrified
    tags: [magical]
    save: { dc: $dc, ability: con }
    status: { name: stiffening, with: { dc: $dc } }
    then:
      steps:
        - { to: allies, targets: all, gain: { unsuspected: -1 } }
        - { when: $margin > 0 and margin >= $margin, status: petrified }
