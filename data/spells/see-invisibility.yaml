name: see invisibility
spell: 2
only: target is invisible
when: self is not truesight
then: { to: self, status: { name: see invisibility, traits: [truesight] } }
