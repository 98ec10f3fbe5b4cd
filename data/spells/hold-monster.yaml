name: hold monster
spell: 5
concentration: true
only: target is not undead and target can act
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: wis }
status: { name: paralyzed, turns: 10, shake: { dc: spell dc, ability: wis } }
