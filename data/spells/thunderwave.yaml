name: thunderwave
spell: 1
minFoes: 2
targets: 3
save: { dc: spell dc, ability: con, half: true }
damage: (2 + upcast)d8 thunder
