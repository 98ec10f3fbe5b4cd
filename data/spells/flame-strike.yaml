name: flame strike
spell: 5
minFoes: 2
targets: 2
save: { dc: spell dc, ability: dex, half: true }
damage: 4d6 fire + (4 + upcast)d6 radiant
