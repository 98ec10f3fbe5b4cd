name: grease
spell: 1
minFoes: 2
targets: 2
once: true
save: { dc: spell dc, ability: dex }
status: prone
