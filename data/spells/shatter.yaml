name: shatter
spell: 2
minFoes: 2
targets: 2
save: { dc: spell dc, ability: con, half: true }
damage: (3 + upcast)d8 thunder
