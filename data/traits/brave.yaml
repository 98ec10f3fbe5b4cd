name: brave
saveAdvantage: true
when: blow is frightened
