# An image that draws an attack is taken to be hit three times in four.
name: mirror image
spell: 2
to: self
cooldown: 10
status:
  name: mirror image
  turns: 10
  pools: { images: 3 }
  actions:
    - on: attacked
      when: target is not blindsight and target is not truesight and d20 >= max(12 - 2 * images left, 14 - 3 * images left)
      steps:
        - { cancel: true }
        - { when: chance 75%, gain: { images: -1 } }
        - { when: images left = 0, end: mirror image }
