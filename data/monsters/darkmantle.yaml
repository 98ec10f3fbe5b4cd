name: Darkmantle
system: srd
type: monstrosity
size: small
cr: 1/2
health: 22
armor: 11
initiative: 1
saves: { str: 3, dex: 1, con: 1, int: -4, wis: 0, cha: -3 }
attack: 5
traits: [blindsight, grappler]
actions:
  - name: darkness aura
    uses: 1
    concentration: true
    to: self
    status: { name: shrouded, traits: [invisible] }
  - name: crush
    only: target is grappled by me or grappled by me = 0
    damage: 1d6+3 bludgeoning
    status: { name: grappled, escape: { dc: 13, ability: str } }
    then:
      when: advantage
      only: target size <= 3
      sure: true
      status: { name: blinded, while: self is grappled }
noEffect: [Echolocation, False Appearance]
