name: fire storm
spell: 7
minFoes: 2
targets: 10
save: { dc: spell dc, ability: dex, half: true }
damage: 7d10 fire
