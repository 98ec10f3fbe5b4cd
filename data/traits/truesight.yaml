# A mark that the rules of being unseen ask for.
name: truesight
