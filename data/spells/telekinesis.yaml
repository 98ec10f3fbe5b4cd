# A save stands for the contest.
name: telekinesis
spell: 5
concentration: true
only: target size <= 5
once: true
target: strongest
save: { dc: 11 + modifier, ability: str }
status: { name: restrained, until: giver turn end }
