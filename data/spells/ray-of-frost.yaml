name: ray of frost
spell: 0
attack: spell attack
ranged: true
damage: (tier)d8 cold
