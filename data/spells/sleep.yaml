# The nth weakest sleeps if n times their health is within the roll, which is exact for foes alike.
name: sleep
spell: 1
only: target health <= 20 and target can act and target is not undead
target: weakest
once: true
then:
  steps:
    - to: self
      status:
        {
          name: lullaby,
          until: turn end,
          pools: { lull: { size: 200, start: 0 }, sleepers: { size: 4, start: 0 } },
        }
    - { to: self, gain: { lull: (5 + 2 * upcast)d8 } }
    - to: foes
      times: 4
      target: weakest
      only: target is not undead and (sleepers left + 1) * target health <= lull left
      status:
        name: asleep
        turns: 10
        # Whoever cannot be charmed is immune.
        traits: [{ name: charmed, traits: [unconscious, rousable] }]
        actions: [{ on: took damage, end: asleep, quiet: true }]
      then: { to: self, gain: { sleepers: 1 } }
