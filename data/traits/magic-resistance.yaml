name: magic resistance
saveAdvantage: true
when: blow is magical
