name: magic missile
spell: 1
times: 3 + upcast
damage: 1d4+1 force
