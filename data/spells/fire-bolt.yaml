name: fire bolt
spell: 0
attack: spell attack
ranged: true
damage: (tier)d10 fire
