name: regenerate
spell: 7
on: fight end
to: allies
below: 50%
heal: 4d8 + 615
