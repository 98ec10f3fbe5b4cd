name: invisible
when: target is not blindsight and target is not truesight
advantage: true
guarded: true
