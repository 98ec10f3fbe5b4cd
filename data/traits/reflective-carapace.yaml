# Casters know better than to try, so nothing comes back at them.
name: reflective carapace
untouchable: true
when: spell and (ranged or blow is magic missile or blow is lightning bolt or blow is sunbeam)
