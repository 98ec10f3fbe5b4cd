name: shield
spell: 1
on: about to be hit
when: margin < 5 and not critical
cost: reaction
to: self
status:
  name: shielded
  armor: 5
  until: bearer turn start
  traits: [{ untouchable: true, when: blow is magic missile }]
