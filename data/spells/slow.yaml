name: slow
spell: 3
concentration: true
minFoes: 2
targets: 6
once: true
save: { dc: spell dc, ability: wis }
status:
  {
    name: slowed,
    turns: 10,
    shake: { dc: spell dc, ability: wis },
    slowed: true,
    noReactions: true,
    armor: -2,
    saves: { dex: -2 },
  }
