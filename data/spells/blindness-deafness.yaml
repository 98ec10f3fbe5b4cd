name: blindness/deafness
spell: 2
only: target is not blindsight
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: con }
status: { name: blinded, turns: 10, shake: { dc: spell dc, ability: con } }
