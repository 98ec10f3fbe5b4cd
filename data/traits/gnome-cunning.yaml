name: gnome cunning
saveAdvantage: true
when: blow is magical and (blow is int or blow is wis or blow is cha)
