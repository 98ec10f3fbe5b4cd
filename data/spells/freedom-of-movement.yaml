name: freedom of movement
spell: 4
to: allies
only: target is held
end: [grappled, restrained]
then: { status: { name: freedom of movement, immune: [grappled, restrained, paralyzed] } }
