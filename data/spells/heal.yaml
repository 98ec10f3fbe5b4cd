name: heal
spell: 6
to: allies
below: 25%
only: target is not undead and target is not construct
heal: 70 + 10 * upcast
end: [blinded, deafened, diseased, feebleminded]
