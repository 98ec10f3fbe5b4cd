name: create undead
spell: 6
on: fight start
once: true
summon: { name: ghoul, count: 3 + upcast }
