# It is let go at once.
name: delayed blast fireball
spell: 7
concentration: true
minFoes: 2
targets: 4
save: { dc: spell dc, ability: dex, half: true }
damage: (12 + upcast)d6 fire
