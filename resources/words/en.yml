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
  rowCount:
    expense: {one: "{count} expense", other: "{count} expenses"}
    income: {one: "{count} payment received", other: "{count} payments received"}
    transfer: {one: "{count} transfer", other: "{count} transfers"}

# For Swift and the templates.
theme:
  # Around the page
  skipToContent: Skip to content
  menu: Pages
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
  comparedFrom: The change counts from {start}, since the data does not reach further back.
  comparedWithUsual:
    day:
      one: Compared with the mean of {count} earlier day.
      other: Compared with the mean of {count} earlier days.
    week:
      one: Compared with the mean of {count} earlier week.
      other: Compared with the mean of {count} earlier weeks.
    month:
      one: Compared with the mean of {count} earlier month.
      other: Compared with the mean of {count} earlier months.
    quarter:
      one: Compared with the mean of {count} earlier quarter.
      other: Compared with the mean of {count} earlier quarters.
    year:
      one: Compared with the mean of {count} earlier year.
      other: Compared with the mean of {count} earlier years.
    period:
      one: Compared with the mean of {count} earlier period.
      other: Compared with the mean of {count} earlier periods.
  unfinished:
    week: >-
      This week is unfinished: it counts up to {end}, and is compared with the same stretch of
      {dates}.
    month: >-
      This month is unfinished: it counts up to {end}, and is compared with the same stretch of
      {dates}.
    quarter: >-
      This quarter is unfinished: it counts up to {end}, and is compared with the same stretch of
      {dates}.
    year: >-
      This year is unfinished: it counts up to {end}, and is compared with the same stretch of
      {dates}.
    period: >-
      This period is unfinished: it counts up to {end}, and is compared with the same stretch of
      {dates}.
  unfinishedAgainstUsual:
    week:
      one: >-
        This week is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier week.
      other: >-
        This week is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier weeks.
    month:
      one: >-
        This month is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier month.
      other: >-
        This month is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier months.
    quarter:
      one: >-
        This quarter is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier quarter.
      other: >-
        This quarter is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier quarters.
    year:
      one: >-
        This year is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier year.
      other: >-
        This year is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier years.
    period:
      one: >-
        This period is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier period.
      other: >-
        This period is unfinished: it counts up to {end}, and is compared with the mean of the
        same stretch of {count} earlier periods.

  # The summary block
  summaryTotal: {expense: Spent, income: Received, transfer: Moved}
  summaryCount: {expense: Expenses, income: Payments, transfer: Transfers}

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
  paceMark: The mark on each bar is how far the period has run.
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
    apply: Apply
    clear: Clear
  textIgnoresFilter: Figures in the page's text ignore the filter.
  blockIgnoresFilter: This ignores the filter.
  comparisonIgnoresFilter: The comparison ignores the filter.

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

# The titles, descriptions and links of the built-in pages, by the text that content/ has.
pages:
  Accounts: Accounts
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
  Months: Months
  Overview: Overview
  Payees: Payees
  Payments to one name at a steady interval, found in the expenses themselves.:
    Payments to one name at a steady interval, found in the expenses themselves.
  Recent: Recent
  Recurring: Recurring
  So far, against the usual month: So far, against the usual month
  The hundred largest expenses.: The hundred largest expenses.
  The whole year: The whole year
  Top categories: Top categories
  Top payees: Top payees
  Top payees in the latest twelve months: Top payees in the latest twelve months
  Top payers: Top payers
  Twelve months: Twelve months
  Years: Years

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
  # After a click on a figure
  listing:
    group: listing {group}
    upToGroup: listing up to {group}
    block: listing one block's rows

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
