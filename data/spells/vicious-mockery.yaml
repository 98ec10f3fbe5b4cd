name: vicious mockery
spell: 0
save: { dc: spell dc, ability: wis }
damage: (tier)d4 psychic
status:
  name: mocked
  turns: 1
  disadvantage: true
  actions: [{ on: has struck, when: attack, end: mocked, quiet: true }]
