name: maze
spell: 8
concentration: true
only: target ally stands and target can act
once: true
target: strongest
status:
  {
    name: in the maze,
    while: ally stands,
    shake: { dc: 20, ability: int },
    skip: true,
    untouchable: true,
  }
