name: immutable form
immune: [polymorphed, petrified]
