# Only a mark: the fire dice are in each attack's damage.
name: heated weapons
