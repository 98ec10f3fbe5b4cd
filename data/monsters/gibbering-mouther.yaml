name: Gibbering Mouther
system: srd
type: aberration
size: medium
cr: 2
health: 67
armor: 9
initiative: -1
saves: { str: 0, dex: -1, con: 3, int: -4, wis: 0, cha: -2 }
immune: [prone]
attack: 2
traits:
  - name: gibbering
    actions:
      - on: foe turn start
        when: can act
        uses: 4
        per: turn
        only: target is not deafened
        save: { dc: 10, ability: wis }
        status: { name: bewildered, noReactions: true, until: bearer turn start }
        then:
          steps:
            - when: d8 <= 6
              status: { name: dazed, spares: true, noSpells: true, until: turn end }
            - when: target is not dazed
              status:
                name: raving
                turncoat: true
                slowed: true
                noSpells: true
                until: turn end
actions:
  - { name: multiattack, steps: [{ use: blinding spittle }, { use: bites }] }
  - name: bites
    on: demand
    damage: 5d6 piercing
    then: { only: target size <= 3, save: { dc: 10, ability: str }, status: prone }
  - name: blinding spittle
    on: demand
    recharge: 5
    save: { dc: 13, ability: dex }
    status: { name: blinded, until: giver turn end }
noEffect: [Aberrant Ground]
