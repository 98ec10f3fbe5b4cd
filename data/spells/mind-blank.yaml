name: mind blank
spell: 8
on: fight start
to: self
status: { name: mind blank, until: long rest, immune: [psychic, charmed] }
