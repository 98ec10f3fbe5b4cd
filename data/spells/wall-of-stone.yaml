name: wall of stone
spell: 5
concentration: true
only: target size <= 4 and target ally stands and target can act
once: true
target: strongest
save: { dc: spell dc, ability: dex }
status: { name: walled in, while: ally stands, spares: true, untouchable: true }
