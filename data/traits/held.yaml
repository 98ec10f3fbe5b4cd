# The mark that the grappled and the restrained share, for a test: target is held.
name: held
