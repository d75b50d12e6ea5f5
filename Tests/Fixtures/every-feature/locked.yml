extends: base/base.yml
content: locked-pages
output: locked
builtInPages: false
rates: {EUR: 0.8}
source:
  query: SELECT stamp AS date, paid AS amount, 'EUR' AS currency FROM abroad
  dates: unix
  amounts: major
  spending: positive
  decimal: comma
rules: []
publish: {encrypt: true}
