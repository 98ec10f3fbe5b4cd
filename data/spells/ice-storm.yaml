name: ice storm
spell: 4
minFoes: 2
targets: 4
save: { dc: spell dc, ability: dex, half: true }
damage: (2 + upcast)d8 bludgeoning + 4d6 cold
