# Two saves to fail stand for the advantage of someone who is being fought.
name: dominate beast
spell: 4
concentration: true
only: target is beast and target ally stands
once: true
target: strongest
save: { dc: spell dc, ability: wis }
then:
  save: { dc: spell dc, ability: wis }
  status:
    name: dominated
    turns: 10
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
