name: spirit guardians
spell: 3
concentration: true
to: self
status:
  name: spirit guardians
  actions:
    - on: foe turn start
      uses: 3
      per: turn
      # Those whom a wound would wake are spared.
      only: target can act or target is stunned or target is paralyzed
      save: { dc: spell dc, ability: wis, half: true }
      damage: (3 + upcast)d8 radiant
      tags: [spell, magical]
