name: dark devotion
saveAdvantage: true
when: blow is charmed or blow is frightened
