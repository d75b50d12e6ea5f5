extends: base/base.yml
title: Every feature
content: pages
output: site
builtInPages: true
budgets:
  - {category: Food, amount: 100}
  - {category: Food, amount: 80, from: 2025-06}
  - {title: Trips, predicate: "%@ IN tags", arguments: [trip], amount: 1000, per: year}
publish:
  predicate: NOT category UNDER %@
  arguments: [Health]
  hide: [account]
  encrypt: false
