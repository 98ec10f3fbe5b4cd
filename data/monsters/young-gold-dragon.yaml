# It opens with the breath that harms, and tries the other once, to spare its allies.
name: Young Gold Dragon
system: srd
type: dragon
size: large
cr: 10
health: 178
armor: 18
initiative: 2
saves: { str: 6, dex: 6, con: 9, int: 3, wis: 5, cha: 9 }
immune: [fire]
attack: 10
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: weakening breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1 and ally stands
    targets: 3
    save: { dc: 17, ability: str }
    status:
      name: enfeebled
      turns: 10
      shake: { dc: 17, ability: str }
      traits:
        - { disadvantage: true, when: melee and weapon }
        - { saveDisadvantage: true, when: blow is str }
  - name: fire breath
    cost: breath weapons
    targets: 3
    save: { dc: 17, ability: dex, half: true }
    damage: 10d10 fire
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+6 piercing }
  - { name: claw, on: demand, damage: 2d6+6 slashing }
noEffect: [Amphibious]
