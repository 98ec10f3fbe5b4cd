name: blight
spell: 4
only: target is not undead and target is not construct
save: { dc: spell dc, ability: con, half: true }
damage: (8 + upcast)d8 necrotic
