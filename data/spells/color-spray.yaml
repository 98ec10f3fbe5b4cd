# The two in the cone are taken to share the roll evenly.
name: color spray
spell: 1
minFoes: 2
targets: 2
target: weakest
only: target health <= 16 + 5 * upcast and target is not blindsight
once: true
status: { name: blinded, until: giver turn end }
