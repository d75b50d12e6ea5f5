# Every word that the theme shows. A language is a copy of this file.
#
# An entry is a word or a whole sentence, and plain text. {name} stands for a value, and may move
# within its sentence. An entry that depends on a number has a form for each plural category of the
# language (zero, one, two, few, many), and always one called "other". Entries may be grouped, and
# the key of one in a group has a dot: empty.income.month.
#
# Swift asks for words["key"], a template for {{words.key}}, and a script for themeWord("key").
# In a template, {name} is any name that the template could use at that place.

language: en

# Which whole numbers fall in each plural category, as regular expressions. The rest are "other".
plurals:
  one: "1"

# For Swift, the templates and the scripts.
common:
  total: Total
  business: Business
  personal: Personal
  "yes": "Yes"
  "no": "No"
  # What a row without a value has in its place.
  missing:
    date: Undated
    name: Unknown
    merchant: Unknown
    category: Uncategorized
    tags: Untagged
    any: None
  # The built-in categories. Addresses and predicates keep the English names.
  category:
    Groceries: Groceries
    Eating out: Eating out
    Transport: Transport
    Housing: Housing
    Utilities: Utilities
    Health: Health
    Shopping: Shopping
    Entertainment: Entertainment
    Travel: Travel
    Subscriptions: Subscriptions
    Insurance: Insurance
    Education: Education
    Personal care: Personal care
    Pets: Pets
    Gifts and charity: Gifts and charity
    Cash: Cash
    Fees: Fees
    Taxes: Taxes
  kindName: {expense: expense, income: income, transfer: transfer}
  rowCount:
    expense: {one: "{count} expense", other: "{count} expenses"}
    income: {one: "{count} payment received", other: "{count} payments received"}
    transfer: {one: "{count} transfer", other: "{count} transfers"}

# For Swift and the templates.
theme:
  # Around the page
  skipToContent: Skip to content
  menu: Pages
  mainPages: Main pages
  morePages: More
  breadcrumbs: Breadcrumbs
  neighbours: Previous and next
  subcategories: Subcategories
  draft: Draft
  blankTitle: (blank)
  allTime: all time
  details: Details
  inFigures: In figures

  # Fields and units of time, as headings
  heading:
    id: ID
    date: Date
    amount: Amount
    name: Name
    category: Category
    notes: Notes
    isBusiness: Business
    account: Account
    tags: Tags
    currency: Currency
    originalAmount: Original amount
    kind: Kind
    merchant: Merchant
    inferred: Inferred
    day: Day
    week: Week
    month: Month
    quarter: Quarter
    year: Year
    weekday: Weekday
    monthOfYear: Month
  # The same, as they stand for {groups} below
  afterBy:
    id: id
    amount: amount
    name: name
    category: category
    notes: notes
    isBusiness: business
    account: account
    tags: tags
    currency: currency
    originalAmount: original amount
    kind: kind
    merchant: merchant
    inferred: what was inferred
    day: day
    week: week
    month: month
    quarter: quarter
    year: year
    weekday: weekday
    monthOfYear: month
  byGroups: By {groups}
  measureByGroups: "{measure} by {groups}"
  twoGroups: "{first} and {second}"

  # Groups
  quarter: Q{number}
  quarterOfYear: Q{number} {year}
  otherGroups: Other
  otherGroupsBesideOther: All the rest
  noSubcategory: No subcategory
  groupsOverlap: >-
    These groups overlap, since a row can have several tags. The total counts each row once.

  # A page or block without rows
  empty:
    expense:
      ever: No expenses.
      period: No expenses in this period.
      week: No expenses this week.
      month: No expenses this month.
      quarter: No expenses this quarter.
      year: No expenses this year.
    income:
      ever: No income.
      period: No income in this period.
      week: No income this week.
      month: No income this month.
      quarter: No income this quarter.
      year: No income this year.
    transfer:
      ever: No transfers.
      period: No transfers in this period.
      week: No transfers this week.
      month: No transfers this month.
      quarter: No transfers this quarter.
      year: No transfers this year.

  # For a site whose settings give none.
  siteTitle: Expenses

  # Comparisons
  usual: Usual
  periodBefore: Period before
  yearBefore: A year before
  change: Change
  earlierMeasure: "{earlier}, {measure}"
  # For {{moreOrLess}} in a page's text.
  more: more
  less: less
  nothingToCompare: There is nothing to compare with yet.
  comparedWith: Compared with {dates}.
  usualIs: Usual is the average for {dates}.
  countedUpTo: Both count up to {end}.
  comparedFrom: The data is compared from {start} on.
  than:
    usual:
      more: "{difference} more than usual"
      less: "{difference} less than usual"
      same: The same as usual
    # {earlier} is a month, a quarter, a year or a day.
    named:
      more: "{difference} more than {earlier}"
      less: "{difference} less than {earlier}"
      same: The same as {earlier}
    before:
      more: "{difference} more than before"
      less: "{difference} less than before"
      same: The same as before
    lastYear:
      more: "{difference} more than a year before"
      less: "{difference} less than a year before"
      same: The same as a year before
  # {comparison} is one of those above, for a period that is not over.
  byDate: "{comparison} by {date}"
  # At the ends of two lines, with room for nine letters.
  now: Now
  before: Before

  # The summary block
  spent: Spent
  received: Received
  moved: Moved
  summaryCount: {expense: Expenses, income: Payments, transfer: Transfers}
  monthlyAverage: Monthly average
  trend: Trend
  trendNote: {other: "{amount} a month in the last {count} months"}
  leftInBudget: Left in budget
  overBudget: Over budget
  ofBudgetIn: of {budgeted} for {period}
  stillDue: Still due
  billsThisMonth: {one: "{count} bill this month", other: "{count} bills this month"}
  withoutSomeAccounts: without some accounts

  # The table block
  measure:
    total: Total
    count: Count
    average: Average
    min: Smallest
    max: Largest
    share: Share
  blankRows:
    one: "{field} leaves out {count} row that has no value for it."
    other: "{field} leaves out {count} rows that have no value for it."

  # The chart block
  runningTotal: Running total
  chartOf:
    expense: Chart of expenses by {groups}
    income: Chart of payments received by {groups}
    transfer: Chart of transfers by {groups}
  mean: Average {mean}
  rollingMean:
    day: {other: "Average of {count} days"}
    week: {other: "Average of {count} weeks"}
    month: {other: "Average of {count} months"}
    quarter: {other: "Average of {count} quarters"}
    year: {other: "Average of {count} years"}
  chartWithDates: "{chart}, {dates}"

  # The expenses block
  rowsTitle: {expense: Expenses, income: Payments received, transfer: Transfers}
  rowNoun:
    expense: {one: expense, other: expenses}
    income: {one: payment received, other: payments received}
    transfer: {one: transfer, other: transfers}
  limitedRowCount:
    expense: {one: "{count} expense of {all}", other: "{count} expenses of {all}"}
    income:
      one: "{count} payment received of {all}"
      other: "{count} payments received of {all}"
    transfer: {one: "{count} transfer of {all}", other: "{count} transfers of {all}"}
  firstRowsOnly: These are the first {shownCount} of {count}. The rest need JavaScript.
  listAll: List all
  downloadCSV: Download CSV
  copyAsReport: Copy as report
  nameBesideMerchant: As written
  inferredCategory: Inferred
  inferredCategories: Categories in italics were inferred.
  refund: Refund
  large: Large

  embeddedFiles: Attached files

  # The flow block
  flow:
    title: Where the money went
    description: Diagram of {income} of income and {spending} of spending
    sources: Came from
    uses: Went to
    otherIncome: Other income
    refunds: "Refunds: {category}"
    repaid: "Paid back: {category}"
    drawn: From savings

  # The calendar block
  fromAmount: from {lowest}

  # The uncategorized block. The command follows the words before it, and is never translated.
  uncategorizedRows:
    one: "{total} in {count} row is uncategorized, {share} of the total for {dates}."
    other: "{total} in {count} rows is uncategorized, {share} of the total for {dates}."
  allCategorized: Everything has a category.
  howToCategorize: "To settle it, run"
  reviewCommand: expense-site review

  # The budget block
  budget: Budget
  budgetsToWatch: Budgets to watch
  noBudgets: No budgets in this period.
  allBudgets: All budgets
  monthlyBudgets: Monthly budgets
  unbudgeted: Unbudgeted
  unbudgetedSpent: "{unbudgeted} spent"
  inPeriod: in {period}
  amountLeft: "{left} left"
  amountOver: "{left} over"
  spentOfBudget: "{spent} of {budgeted}"
  carriedOver: "{carried} carried over"
  spendingTooFast: spending too fast
  budgetBar: "{spent} spent of {budgeted}; the budget up to today is {budgetedSoFar}"
  paceMark: The mark is what a budget allows up to today.
  # These two follow the amount that is left, or over.
  leftForDays: {one: "for {count} more day", other: "for {count} more days, {amount} a day"}
  daysToGo: {one: "with {count} day to go", other: "with {count} days to go"}
  budgetsOverlap: Some expenses count in two budgets, and once in the total.

  # The balances block
  noBalances: This site shows no balances.
  balance: Balance
  netWorth: Net worth
  owned: Owned
  owed: Owed
  onDate: on {date}
  unknownBalance: Unknown
  leftOutOfTotal: "Left out, since their worth is not known: {leftOut}."
  withoutAccounts: without {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  # An account is cash unless something says otherwise, so that type has no word.
  accountType:
    savings: Savings
    card: Card
    loan: Loan
    investment: Investment
    property: Property
  chartOfBalance: Chart of the balance by {groups}

  # The forecast block
  forecast: Forecast
  noForecast: A forecast needs four weeks of known balances.
  leftUntilPayday: Left until payday
  afterBillsBefore: after the bills due before {date}
  balanceOnDate: Balance on {date}
  lowestOnDate: Lowest, on {date}
  expectedPayments: The payments that it expects
  chartOfForecast: Chart of the expected balance by day
  forecastAssumes:
    out:
      other: >-
        For {accounts}. It assumes that recurring payments go on, and that {amount} a day goes out
        for all else, as in the last {count} weeks.
    in:
      other: >-
        For {accounts}. It assumes that recurring payments go on, and that {amount} a day comes in
        from all else, as in the last {count} weeks.
  forecastBand: The shaded band is the likely range.

  # Where an account's rows are missing
  lapse:
    gap:
      named: "{account} lacks rows between {from} and {to}."
      hidden: An account lacks rows between {from} and {to}.
    earlyEnd:
      named: "{account} ends on {from}, so later figures may be too low."
      hidden: An account ends on {from}, so later figures may be too low.
  moreLapses:
    one: Rows are missing in {count} more place.
    other: Rows are missing in {count} more places.

  # The recurring block
  priceRises: Price rises
  dueSoon: Due in the next 30 days
  noRecurringPayments: No recurring payments.
  yearlyCost: A year
  monthlyCost: A month
  running: Running
  stopped: Stopped
  interval:
    week: weekly
    fortnight: every two weeks
    halfMonth: twice a month
    fourWeeks: every four weeks
    month: monthly
    quarter: quarterly
    year: yearly
  # These three are set in small type beside an amount, after it or before it as their names say.
  afterYearlyCost: a year
  afterPriceChange: since {date}
  beforeVaryingPrice: about
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: About {price} {interval}
  nextPayment: next {nextDate}
  priceRise: From {earlier} to {price} {interval}, since {date}
  lastPaid:
    one: Last paid {date}, after {count} payment
    other: Last paid {date}, after {count} payments

  # The cashflow block
  income: Income
  spending: Spending
  net: Net
  saved: Saved
  shareSaved: "{saved} of income saved"
  incomeAndSpending: Income and spending
  chartOfCashFlow: Chart of income and spending by {groups}

  # The filter
  filter:
    label: Filter this page
    search: Search
    from: From
    to: To
    sort: Sort
    reportOrder: As the report
    newestFirst: Newest first
    oldestFirst: Oldest first
    highestFirst: Highest first
    lowestFirst: Lowest first
    more: More filters
    lookIn: Look in
    allFields: All fields
    match: Match
    contains: Contains
    beginsWith: Begins with
    atLeast: At least
    atMost: At most
    purpose: Purpose
    anyPurpose: Any
    categories: Categories
    period: Period
    anyTime: Any time
    latestMonths: {other: "Latest {count} months"}
    apply: Apply
    clear: Clear
  textIgnoresFilter: Figures in the page's text ignore the filter.
  blockIgnoresFilter: This ignores the filter.
  comparisonIgnoresFilter: The comparison ignores the filter.

  # The page for a wrong address
  notFound:
    title: Page not found
    text: This address may be mistyped, or the page may have moved.
    home: To the front page

  # An encrypted page, until it is unlocked
  locked:
    title: Locked
    heading: This page is locked
    needsScript: Unlocking it needs JavaScript.
    passphrase: Passphrase
    remember: Remember on this device
    fromDisk: >-
      Opened from disk, each page asks again unless you tick this. If you do, other pages on this
      disk could read the key.
    unlock: Unlock

# The titles, descriptions, menu groups and links of the built-in pages, by their English text. Some
# are only in the copies that earlier releases wrote.
pages:
  Accounts: Accounts
  Against the usual month: Against the usual month
  All expenses: All expenses
  All time: All time
  Biggest changes: Biggest changes
  Budget: Budget
  Business: Business
  By month: By month
  By quarter: By quarter
  Cash flow: Cash flow
  Categories: Categories
  Expenses: Expenses
  Income: Income
  Largest: Largest
  Money: Money
  Months: Months
  Overview: Overview
  Payees: Payees
  Planning: Planning
  Recent: Recent
  Recurring: Recurring
  So far, against the usual month: So far, against the usual month
  Spending: Spending
  The hundred largest expenses.: The hundred largest expenses.
  The whole year: The whole year
  Top categories: Top categories
  Top payees: Top payees
  Top payees in the latest twelve months: Top payees in the latest twelve months
  Top payers: Top payers
  Twelve months: Twelve months
  Years: Years
  Payments to one name at a steady interval, found in the expenses themselves.:
    Payments to one name at a steady interval, found in the expenses themselves.

# For the page's script.
script:
  loadingRows: Loading the rows…
  loadingOtherRows: Loading the other rows…
  rowsDidNotLoad: >-
    The rows could not be loaded, so the filter is off and a long list is cut short. Try reloading.
  # This may have plural forms, which {count} chooses among.
  rowsShown: "{count} of {all} shown."
  showMore: Show more
  noMatch:
    expense: No expenses match this filter.
    income: No payments received match this filter.
    transfer: No transfers match this filter.

  # The filter in words. Each phrase stands by itself, between dots.
  searchAnywhere:
    contains: Text contains “{text}”
    beginsWith: Text begins with “{text}”
  searchInField:
    contains: "{field} contains “{text}”"
    beginsWith: "{field} begins with “{text}”"
  narrowed:
    from: from {date}
    to: to {date}
    atLeast: at least {amount}
    atMost: at most {amount}
    # Joins categories. With more than two, {first} holds those so far.
    either: "{first} or {second}"
    business: business
    personal: personal
    # {values} are those of a field that the rows have, or must not have.
    only: "{field}: {values}"
    without: without {values}
  # After a click on a figure
  listing:
    group: listing {group}
    upToGroup: listing up to {group}
    block: listing one block's rows

  # Below the commonest values of a field, which a reader can tick.
  searchForOthers: Search to find the others.

  # "Download CSV" and "Copy as report"
  originalAmountColumn: original
  filteredTitle: "{title}, filtered"
  copied: Copied
  reportToCopy: Report to copy

# For the script of an encrypted page.
unlock:
  unlocking: Unlocking…
  lock: Lock
  wrongPassphrase: That is not the passphrase. Try again.
  damaged: >-
    This file is damaged, or is not the page that belongs at this address. Ask for it to be
    published again.
  needsHTTPS: >-
    Browsers cannot decrypt a page that comes over plain HTTP. Open this address with https://
    instead.
