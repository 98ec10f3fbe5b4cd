name: greater restoration
spell: 5
to: allies
end: [petrified, charmed, cursed, feebleminded]
