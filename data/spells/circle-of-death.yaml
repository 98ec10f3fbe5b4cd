name: circle of death
spell: 6
minFoes: 3
targets: 12
save: { dc: spell dc, ability: con, half: true }
damage: (8 + 2 * upcast)d6 necrotic
