# An action that costs { legendary: 1 } on: other turn end draws on this pool.
name: legendary actions
given: { count: 3 }
pools: { legendary: { size: $count, per: turn } }
