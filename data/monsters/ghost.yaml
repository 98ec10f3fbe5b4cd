# While it possesses someone, it does nothing else, and blows at it hurt the host.
name: Ghost
system: srd
type: undead
size: medium
cr: 4
health: 45
armor: 11
initiative: 1
saves: { str: -2, dex: 1, con: 0, int: 0, wis: 1, cha: 3 }
resist:
  - acid
  - fire
  - lightning
  - thunder
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune:
  - cold
  - necrotic
  - poison
  - charmed
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
attack: 5
actions:
  - name: possession
    recharge: 6
    minFoes: 2
    when: possessed by me = 0
    once: true
    target: strongest
    only: target is humanoid
    save: { dc: 13, ability: cha }
    status:
      name: possessed
      while: health > 0 and ally stands and giver can act
      slowed: true
      noSpells: true
      noReactions: true
      traits: [{ turncoat: true, when: own turn }]
  - name: horrifying visage
    minFoes: 2
    when: possessed by me = 0
    once: true
    targets: 12
    only: target is not undead
    save: { dc: 13, ability: wis }
    status: { name: frightened, turns: 10, shake: { dc: 13, ability: wis } }
  - { name: withering touch, when: possessed by me = 0, damage: 4d6+3 necrotic }
  - name: borrowed body
    on: about to take damage
    when: possessed by me > 0
    steps: [{ to: foes, only: target is possessed by me, damage: (damage) }, { lessen: damage }]
noEffect: [Ethereal Sight, Incorporeal Movement, Etherealness]
