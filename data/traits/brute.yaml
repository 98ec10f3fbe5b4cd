# Only a mark: the extra die is in each attack's damage.
name: brute
