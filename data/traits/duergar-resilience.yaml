name: duergar resilience
saveAdvantage: true
when: spell or blow is poison or blow is poisoned or blow is charmed or blow is paralyzed
