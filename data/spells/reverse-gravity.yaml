# Those who find no hold rise 100 feet, and are let fall at once.
name: reverse gravity
spell: 7
concentration: true
minFoes: 2
targets: 10
save: { dc: spell dc, ability: dex }
damage: 10d6 bludgeoning
status: prone
