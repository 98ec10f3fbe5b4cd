name: acid splash
spell: 0
targets: 2
save: { dc: spell dc, ability: dex }
damage: (tier)d6 acid
