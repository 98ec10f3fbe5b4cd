name: sunburst
spell: 8
minFoes: 2
targets: 12
save: { dc: spell dc, ability: con, half: true }
damage: 12d6 radiant
status: { name: blinded, turns: 10, shake: { dc: spell dc, ability: con } }
