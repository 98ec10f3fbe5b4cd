name: hellish rebuke
spell: 1
on: took damage
when: target is foe
cost: reaction
save: { dc: spell dc, ability: dex, half: true }
damage: (2 + upcast)d10 fire
