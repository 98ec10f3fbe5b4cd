name: chain lightning
spell: 6
minFoes: 2
targets: 4 + upcast
save: { dc: spell dc, ability: dex, half: true }
damage: 10d8 lightning
