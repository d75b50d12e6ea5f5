title: Our spending
# (own settings)
# locale: en_US    # how numbers and dates are written

# rules:
#   - if: name CONTAINS[cd] 'coffee'
#     set: {category: "Food:Coffee"}
