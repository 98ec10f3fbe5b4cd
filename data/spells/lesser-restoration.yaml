name: lesser restoration
spell: 2
to: allies
only: target is paralyzed or target is blinded
end: [paralyzed, blinded]
