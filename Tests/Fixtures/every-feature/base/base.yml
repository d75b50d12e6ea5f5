title: Replaced by expense-site.yml
database: ../money.sqlite
currency: GBP
locale: en_GB
timezone: Pacific/Auckland
yearStarts: 04-06
weekStarts: sunday
highlightAbove: 100
variables: {essentials: [Food, Health]}
rates: rates.csv
source: {table: purchases, dates: dmy, amounts: minor, spending: negative}
rules:
  - if: name BEGINSWITH[c] %@
    arguments: [cafe muller]
    set: {name: Café Müller, category: "Food:Coffee", tags: [treat]}
  - if: name == 'AUTOPAY'
    set: {kind: transfer}
