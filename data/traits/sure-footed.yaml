name: sure-footed
saveAdvantage: true
when: blow is prone and (blow is str or blow is dex)
