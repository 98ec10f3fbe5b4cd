name: death ward
spell: 4
on: fight start
to: self
status:
  name: death ward
  until: long rest
  actions:
    - {
        on: about to drop,
        steps: [{ lessen: damage - health - temporary + 1 }, { end: death ward }],
      }
