name: true seeing
spell: 6
only: target is invisible
when: self is not truesight
then: { to: self, status: { name: true seeing, traits: [truesight] } }
