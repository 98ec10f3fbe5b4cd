name: find steed
spell: 2
on: fight start
once: true
summon: { name: warhorse }
