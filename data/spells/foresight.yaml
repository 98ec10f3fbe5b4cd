name: foresight
spell: 9
on: fight start
to: self
status: { name: foresight, until: long rest, advantage: true, saveAdvantage: true, guarded: true }
