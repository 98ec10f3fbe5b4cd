# The first of the two saves against being turned to stone has failed.
name: stiffening
given: { dc: 12 }
until: bearer turn end
traits: [restrained]
actions:
  - on: status ends
    to: self
    tags: [magical]
    save: { dc: $dc, ability: con }
    status: petrified
