# Two saves to fail stand for the advantage of someone who is being fought.
name: dominate monster
spell: 8
concentration: true
only: target ally stands
once: true
target: strongest
save: { dc: spell dc, ability: wis }
then:
  save: { dc: spell dc, ability: wis }
  status:
    name: dominated
    traits: [charmed]
    turncoat: true
    actions:
      [
        {
          on: took damage,
          to: self,
          save: { dc: spell dc, ability: wis },
          else: { end: dominated },
        },
      ]
