name: burning hands
spell: 1
minFoes: 2
targets: 2
save: { dc: spell dc, ability: dex, half: true }
damage: (3 + upcast)d6 fire
