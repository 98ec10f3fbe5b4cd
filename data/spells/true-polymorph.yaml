# A foe becomes something harmless, and is left alone until their side has nobody else.
name: true polymorph
spell: 9
concentration: true
only: target ally stands and target can act and target is not shapechanger
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status: { name: polymorphed, while: ally stands, skip: true, untouchable: true }
