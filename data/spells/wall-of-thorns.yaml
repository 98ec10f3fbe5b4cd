name: wall of thorns
spell: 6
concentration: true
minFoes: 2
targets: 2
save: { dc: spell dc, ability: dex, half: true }
damage: (7 + upcast)d8 piercing
