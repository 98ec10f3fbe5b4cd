name: regenerate
spell: 7
on: fight end
to: allies
below: 50%
# An hour's worth, between fights.
heal: 4d8 + 615
