name: flesh to stone
spell: 6
concentration: true
only: target is not construct and target is not elemental
once: true
target: strongest
save: { dc: spell dc, ability: con }
status:
  name: hardening
  traits: [restrained]
  pools: { flesh: 2, stone: 3 }
  while: stone left > 0
  actions:
    - {
        on: turn end,
        to: self,
        save: { dc: spell dc, ability: con },
        tags: [spell, magical],
        then: { gain: { flesh: -1 } },
        else: { gain: { stone: -1 } },
      }
    - { on: turn end, when: flesh left = 0, to: self, quiet: true, status: petrified }
