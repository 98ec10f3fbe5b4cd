name: resilient sphere
spell: 4
concentration: true
only: target size <= 4 and target ally stands and target can act
once: true
target: strongest
save: { dc: spell dc, ability: dex }
status: { name: enclosed, turns: 10, while: ally stands, spares: true, untouchable: true }
