# The target stands aside, and is left alone, until their side has nobody else.
name: suggestion
spell: 2
concentration: true
only: target ally stands and target can act
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status: { name: persuaded, while: ally stands, traits: [charmed], skip: true, untouchable: true }
