# They stand aside, and are left alone, until their side has nobody else.
name: mass suggestion
spell: 6
minFoes: 3
targets: min(12, foes - 1)
only: target can act
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status: { name: persuaded, while: ally stands, traits: [charmed], skip: true, untouchable: true }
