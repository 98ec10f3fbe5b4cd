name: calm emotions
spell: 2
concentration: true
to: allies
targets: 4
only: target is frightened or target is charmed
end: [frightened, charmed]
then: { status: { name: calmed, turns: 10, immune: [frightened, charmed] } }
