name: forcecage
spell: 7
only: target size <= 5 and target ally stands and target can act
target: strongest
status: { name: caged, while: ally stands, spares: true, untouchable: true }
