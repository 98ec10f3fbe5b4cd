# The nearest creature is any other in the fight, each as likely as the next.
name: berserk
given: { amount: 40 }
actions:
  - on: turn start
    when: health <= $amount and d6 = 6
    to: self
    status: { name: maddened, while: self is hurt }
  - name: blind fury
    on: turn start
    when: self is maddened and d100 * (allies + foes) <= 100 * allies
    to: self
    status: { name: running amok, turncoat: true, until: turn end }
