name: ray of enfeeblement
spell: 2
concentration: true
attack: spell attack
ranged: true
target: strongest
once: true
status:
  {
    name: enfeebled,
    turns: 10,
    shake: { dc: spell dc, ability: con },
    weakened: true,
    when: weapon and melee,
  }
