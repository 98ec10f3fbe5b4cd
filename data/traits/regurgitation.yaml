# That much damage from inside in one turn calls for a save to keep the swallowed down.
name: regurgitation
given: { amount: 30, dc: 14 }
pools: { stomach: { size: $amount, per: any turn } }
actions:
  - { on: took damage, when: target is swallowed by me, quiet: true, gain: { stomach: -damage } }
  - on: foe turn end
    when: stomach left = 0
    to: self
    save: { dc: $dc, ability: con }
    status: { name: retching, until: turn end }
