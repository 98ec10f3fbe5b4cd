name: Roper
system: srd
type: monstrosity
size: large
cr: 5
health: 93
armor: 20
initiative: -1
saves: { str: 4, dex: -1, con: 3, int: -2, wis: 3, cha: -2 }
attack: 7
traits:
  - name: grasping tendrils
    when: grappled by me < 6
    actions:
      - name: tendril
        on: demand
        attack: 7
        status:
          name: grappled
          traits: [restrained, { saveDisadvantage: true, when: blow is str }]
          escape: { dc: 15, ability: str }
actions:
  - { name: multiattack, steps: [{ use: tendril, times: 4 }, { use: bite }] }
  - { name: bite, on: demand, damage: 4d8+4 piercing }
noEffect: [False Appearance, Spider Climb, Reel]
