name: power word stun
spell: 8
only: target health <= 150 and target can act
target: strongest
status: { name: stunned, shake: { dc: spell dc, ability: con } }
