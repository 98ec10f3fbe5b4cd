name: shocking grasp
spell: 0
attack: spell attack
damage: (tier)d8 lightning
status: { name: jolted, noReactions: true, until: bearer turn start }
