name: multiple heads
given: { count: 5, amount: 25 }
pools:
  heads: { size: 50, start: $count }
  stumps: { size: 50, start: 0 }
  neck: { size: $amount, per: any turn }
traits:
  - { when: heads left > 1, traits: [two heads] }
actions:
  - { on: took damage, quiet: true, gain: { neck: -damage } }
  - on: took damage
    when: blow is fire
    to: self
    quiet: true
    status: { name: seared, until: bearer turn end }
  - name: severed head
    on: took damage
    when: neck left = 0
    uses: 1
    per: any turn
    steps:
      - { gain: { heads: -1, stumps: 1 } }
      - { when: heads left = 0, to: self, slay: true }
  - name: regrowth
    on: turn end
    when: stumps left > 0 and self is not seared
    steps: [{ gain: { heads: 2 * stumps left } }, { heal: 20 * stumps left }]
  - { on: turn end, quiet: true, gain: { stumps: -50 } }
