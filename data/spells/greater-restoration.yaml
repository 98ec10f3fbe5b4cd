name: greater restoration
spell: 5
to: allies
only: target is petrified or target is charmed or target is cursed
end: [petrified, charmed, cursed]
