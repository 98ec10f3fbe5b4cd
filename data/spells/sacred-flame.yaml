name: sacred flame
spell: 0
save: { dc: spell dc, ability: dex }
damage: (tier)d8 radiant
