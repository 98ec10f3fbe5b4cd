name: cone of cold
spell: 5
minFoes: 2
targets: 6
save: { dc: spell dc, ability: con, half: true }
damage: (8 + upcast)d8 cold
