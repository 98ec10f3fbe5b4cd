name: lightning bolt
spell: 3
minFoes: 2
targets: 4
save: { dc: spell dc, ability: dex, half: true }
damage: (8 + upcast)d6 lightning
