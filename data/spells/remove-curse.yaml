name: remove curse
spell: 3
to: allies
end: cursed
