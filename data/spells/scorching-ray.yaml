name: scorching ray
spell: 2
times: 3 + upcast
attack: spell attack
ranged: true
damage: 2d6 fire
