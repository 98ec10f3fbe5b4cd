name: Rug of Smothering
system: srd
type: construct
size: large
cr: 2
health: 33
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 0, int: -5, wis: -4, cha: -5 }
immune: [poison, psychic, blinded, deafened, charmed, frightened, paralyzed, petrified, poisoned]
attack: 5
traits: [blindsight, damage transfer]
actions:
  - name: smother
    when: grappled by me = 0
    only: target size <= 3
    status:
      name: grappled
      traits: [restrained, blinded]
      escape: { dc: 13, ability: str }
      actions: [{ name: crush, on: turn start, to: self, damage: 2d6+3 bludgeoning }]
noEffect: [Antimagic Susceptibility, False Appearance]
