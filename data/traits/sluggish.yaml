name: sluggish
slowed: true
noReactions: true
