name: magic weapon
spell: 2
bonus: true
concentration: true
to: self
status:
  name: magic weapon
  when: weapon
  magical: true
  attack: min(3, 1 + upcast / 2)
  damage: min(3, 1 + upcast / 2)
