# The target is brought back when their side has nobody else, unless they belong elsewhere.
name: banishment
spell: 4
concentration: true
only: target can act and (target ally stands or target is fiend or target is elemental or target is celestial)
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: cha }
status: { name: banished, turns: 10, while: ally stands, skip: true, untouchable: true }
then:
  only: target is fiend or target is elemental or target is celestial
  status: { name: sent home, out: true }
