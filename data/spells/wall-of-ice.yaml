name: wall of ice
spell: 6
concentration: true
minFoes: 2
targets: 4
save: { dc: spell dc, ability: dex, half: true }
damage: (10 + 2 * upcast)d6 cold
