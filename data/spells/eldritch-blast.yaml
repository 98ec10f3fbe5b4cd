name: eldritch blast
spell: 0
times: tier
attack: spell attack
ranged: true
damage: 1d10 force
