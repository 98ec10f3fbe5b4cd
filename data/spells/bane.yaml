name: bane
spell: 1
concentration: true
once: true
target: strongest
targets: 3 + upcast
save: { dc: spell dc, ability: cha }
status: { name: baned, turns: 10, attack: -1d4, saves: -1d4 }
