# An invented household. Every name and figure in it is made up.
title: Our spending
# (own settings)

fields:
  vatRate: {title: VAT rate, as: percent}
  deductible: {title: Share, as: percent}
  net: {is: amount / (1 + vatRate), as: money}
  vat: {is: amount - net, as: money, title: VAT}
  claim: {is: net * deductible, as: money}
  billed: {is: amount * (1 + $markup), as: money}
  receipt: {as: file, folder: receipts}
variables: {markup: 0.15}

rules:
  - if: isBusiness AND category UNDER 'Food'
    set: {vatRate: 7%, deductible: 70%}
  - if: isBusiness
    set: {vatRate: 19%, deductible: 100%}
  - if: category UNDER 'Utilities'
    set: {vatRate: 19%, deductible: 25%}

budgets:
  - {category: Food, amount: 750}
  - {category: Food, amount: 800, from: last year}
  - {category: "Food:Coffee", amount: 60}
  - {category: Shopping, amount: 300}
  - {category: Transport, amount: 200}
  - {category: Utilities, amount: 240}
  - {title: Holidays, predicate: "'trip' IN tags", amount: 3000, per: year}
