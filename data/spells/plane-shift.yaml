name: plane shift
spell: 7
attack: spell attack
target: strongest
once: true
then:
  save: { dc: spell dc, ability: cha }
  status: { name: sent away, out: true, skip: true }
