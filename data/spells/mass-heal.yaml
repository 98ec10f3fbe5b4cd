# The 700 points are shared evenly.
name: mass heal
spell: 9
when: fallen > 0 or health < 30%
to: allies
targets: all
only: target is not undead and target is not construct
below: 100%
heal: 700 / (allies + fallen + 1)
end: [blinded, deafened, diseased]
