# It opens with the breath that harms, and tries the other once, to spare its allies.
name: Gold Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 3
health: 60
armor: 17
initiative: 2
saves: { str: 4, dex: 4, con: 5, int: 2, wis: 2, cha: 5 }
immune: [fire]
attack: 6
weapon: bite
damage: 1d10+4 piercing
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: weakening breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1 and ally stands
    targets: 2
    save: { dc: 13, ability: str }
    status:
      name: enfeebled
      turns: 10
      shake: { dc: 13, ability: str }
      traits:
        - { disadvantage: true, when: melee and weapon }
        - { saveDisadvantage: true, when: blow is str }
  - name: fire breath
    cost: breath weapons
    targets: 2
    save: { dc: 13, ability: dex, half: true }
    damage: 4d10 fire
noEffect: [Amphibious]
