# The added action is the bearer's plain attack, cut down to one blow.
name: haste
spell: 3
concentration: true
to: other allies
target: strongest
cooldown: 10
status:
  name: hasted
  turns: 10
  armor: 2
  traits: [{ saveAdvantage: true, when: blow is dex }]
  actions:
    - name: haste
      on: after action
      steps:
        - to: self
          status:
            name: hurried
            until: turn end
            actions:
              [
                {
                  on: has struck,
                  when: attack,
                  to: self,
                  quiet: true,
                  status: { name: spent, until: turn end, slowed: true },
                },
              ]
        - { to: self, use: plain attack }
    - {
        on: status ends,
        to: self,
        quiet: true,
        status: { name: lethargic, until: bearer turn end, spares: true, noSpells: true },
      }
