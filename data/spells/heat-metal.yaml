# A humanoid is taken to wear metal.
name: heat metal
spell: 2
concentration: true
only: target is humanoid
target: strongest
damage: (2 + upcast)d8 fire
status:
  name: scorched
  turns: 10
  disadvantage: true
  actions:
    - {
        name: heat metal,
        on: foe turn start,
        when: target is giver,
        to: self,
        damage: (2 + upcast)d8 fire,
        tags: [spell, magical],
      }
