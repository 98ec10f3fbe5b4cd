name: finger of death
spell: 7
save: { dc: spell dc, ability: con, half: true }
damage: 7d8+30 necrotic
