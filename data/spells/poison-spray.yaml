name: poison spray
spell: 0
save: { dc: spell dc, ability: con }
damage: (tier)d12 poison
