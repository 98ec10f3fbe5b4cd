name: turn resistance
saveAdvantage: true
when: blow is turn undead
