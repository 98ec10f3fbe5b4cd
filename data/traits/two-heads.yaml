name: two heads
saveAdvantage: true
when: blow is blinded or blow is charmed or blow is deafened or blow is frightened or blow is stunned or blow is unconscious or blow is asleep
