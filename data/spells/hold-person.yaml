name: hold person
spell: 2
concentration: true
only: target is humanoid and target can act
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: wis }
status: { name: paralyzed, turns: 10, shake: { dc: spell dc, ability: wis } }
