name: blinded
when: self is not blindsight
disadvantage: true
exposed: true
