name: Will-o'-Wisp
system: srd
type: undead
size: tiny
cr: 2
health: 22
armor: 19
initiative: 9
saves: { str: -5, dex: 9, con: 0, int: 1, wis: 2, cha: 0 }
resist:
  - acid
  - cold
  - fire
  - necrotic
  - thunder
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune:
  - lightning
  - poison
  - exhaustion
  - grappled
  - paralyzed
  - poisoned
  - prone
  - restrained
  - unconscious
attack: 4
traits:
  - name: consume life
    actions:
      - on: dropped someone
        when: own turn
        bonus: true
        tags: [magical]
        save: { dc: 10, ability: con }
        slay: true
        then: { heal: 3d6 }
actions:
  - { name: shock, tags: [magical], damage: 2d8 lightning }
  - { name: invisibility, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Ephemeral, Incorporeal Movement, Variable Illumination]
