# Those who flee do nothing else. The caster is always in sight, so there is no second save.
name: fear
spell: 3
concentration: true
minFoes: 2
targets: 3
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status: { name: frightened, turns: 10, spares: true, noSpells: true }
