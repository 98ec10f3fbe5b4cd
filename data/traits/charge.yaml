# With a dc of 0, it knocks nobody down.
name: charge
given: { attack: ram, dice: 1d6, dc: 11 }
actions:
  - { on: about to hit, when: first turn and blow is $attack, uses: 1, per: fight, extra: $dice }
  - name: bowl over
    on: hit
    when: first turn and blow is $attack and $dc > 0
    uses: 1
    per: fight
    quiet: true
    save: { dc: $dc, ability: str }
    status: prone
