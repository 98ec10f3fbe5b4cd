# A dome shuts one foe away until their side has nobody else.
name: wall of force
spell: 5
concentration: true
only: target size <= 4 and target ally stands and target can act
target: strongest
status: { name: walled in, while: ally stands, spares: true, untouchable: true }
