name: produce flame
spell: 0
attack: spell attack
ranged: true
damage: (tier)d8 fire
