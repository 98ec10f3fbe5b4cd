name: freezing sphere
spell: 6
minFoes: 2
targets: 12
save: { dc: spell dc, ability: con, half: true }
damage: (10 + upcast)d6 cold
