# Those who flee do nothing else.
name: fear
spell: 3
concentration: true
minFoes: 2
targets: 3
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status:
  {
    name: frightened,
    turns: 10,
    shake: { dc: spell dc, ability: wis },
    spares: true,
    noSpells: true,
  }
