name: branding smite
spell: 2
bonus: true
concentration: true
to: self
status:
  name: branding smite
  turns: 10
  actions:
    - {
        on: about to hit,
        when: weapon,
        steps: [{ extra: (2 + upcast)d6 radiant }, { end: branding smite }],
      }
