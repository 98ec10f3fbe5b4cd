# It stays where it was set, and so serves in one fight.
name: guardian of faith
spell: 4
on: fight start
to: self
once: true
status:
  name: guardian of faith
  pools: { vigil: 60 }
  actions:
    - on: foe turn start
      when: vigil left > 0
      once: true
      save: { dc: spell dc, ability: dex, half: true }
      damage: 20 radiant
      tags: [spell, magical]
      then: { gain: { vigil: -20 } }
      else: { gain: { vigil: -10 } }
