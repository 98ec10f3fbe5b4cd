name: wind wall
spell: 3
concentration: true
minFoes: 2
targets: 2
save: { dc: spell dc, ability: str, half: true }
damage: 3d8 bludgeoning
