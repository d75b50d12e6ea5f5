# An invented household. Every name and figure in it is made up.
title: Our spending
# (own settings)

budgets:
  - {category: Food, amount: 750}
  - {category: Food, amount: 800, from: last year}
  - {category: "Food:Coffee", amount: 60}
  - {category: Shopping, amount: 300}
  - {category: Transport, amount: 200}
  - {category: Utilities, amount: 240}
  - {title: Holidays, predicate: "'trip' IN tags", amount: 3000, per: year}
