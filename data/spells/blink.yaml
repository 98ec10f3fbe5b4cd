name: blink
spell: 3
to: self
status:
  name: blink
  turns: 10
  actions:
    - {
        on: turn end,
        when: chance 50%,
        to: self,
        quiet: true,
        status: { name: ethereal, until: bearer turn start, untouchable: true },
      }
