name: entangle
spell: 1
concentration: true
minFoes: 2
targets: 4
once: true
save: { dc: spell dc, ability: str }
status: { name: restrained, turns: 10, escape: { dc: spell dc, ability: str } }
