# Dutch. en.yml explains the entries.

language: nl

plurals:
  one: "1"

common:
  total: Totaal
  business: Zakelijk
  personal: Privé
  "yes": Ja
  "no": Nee
  missing:
    date: Zonder datum
    name: Onbekend
    merchant: Onbekend
    category: Zonder categorie
    tags: Zonder tag
    any: Geen
  category:
    Groceries: Boodschappen
    Eating out: Uit eten
    Transport: Vervoer
    Housing: Wonen
    Utilities: Nutsvoorzieningen
    Health: Gezondheid
    Shopping: Winkelen
    Entertainment: Vrije tijd
    Travel: Reizen
    Subscriptions: Abonnementen
    Insurance: Verzekeringen
    Education: Onderwijs
    Personal care: Verzorging
    Pets: Huisdieren
    Gifts and charity: Cadeaus en giften
    Cash: Contant geld
    Fees: Kosten
    Taxes: Belastingen
  kindName: {expense: uitgave, income: ontvangst, transfer: overboeking}
  rowCount:
    expense: {one: "{count} uitgave", other: "{count} uitgaven"}
    income: {one: "{count} ontvangst", other: "{count} ontvangsten"}
    transfer: {one: "{count} overboeking", other: "{count} overboekingen"}

theme:
  skipToContent: Naar de inhoud
  menu: Pagina’s
  mainPages: Hoofdpagina’s
  morePages: Meer
  breadcrumbs: Kruimelpad
  neighbours: Vorige en volgende
  subcategories: Subcategorieën
  draft: Concept
  blankTitle: (leeg)
  allTime: hele periode
  details: Details
  inFigures: In cijfers

  heading:
    id: ID
    date: Datum
    amount: Bedrag
    name: Naam
    category: Categorie
    notes: Notities
    isBusiness: Zakelijk
    account: Rekening
    tags: Tags
    currency: Valuta
    originalAmount: Origineel bedrag
    kind: Soort
    merchant: Verkoper
    inferred: Afgeleid
    day: Dag
    week: Week
    month: Maand
    quarter: Kwartaal
    year: Jaar
    weekday: Weekdag
    monthOfYear: Maand
  afterBy:
    id: ID
    amount: bedrag
    name: naam
    category: categorie
    notes: notitie
    isBusiness: doel
    account: rekening
    tags: tag
    currency: valuta
    originalAmount: origineel bedrag
    kind: soort
    merchant: verkoper
    inferred: afgeleid gegeven
    day: dag
    week: week
    month: maand
    quarter: kwartaal
    year: jaar
    weekday: weekdag
    monthOfYear: maand
  byGroups: Per {groups}
  measureByGroups: "{measure} per {groups}"
  twoGroups: "{first} en {second}"

  quarter: K{number}
  quarterOfYear: K{number} {year}
  otherGroups: Overig
  otherGroupsBesideOther: De rest
  noSubcategory: Zonder subcategorie
  groupsOverlap: >-
    Deze groepen overlappen, omdat een transactie meerdere tags kan hebben. In het totaal telt elke
    transactie één keer mee.

  empty:
    expense:
      ever: Geen uitgaven.
      period: Geen uitgaven in deze periode.
      week: Geen uitgaven deze week.
      month: Geen uitgaven deze maand.
      quarter: Geen uitgaven dit kwartaal.
      year: Geen uitgaven dit jaar.
    income:
      ever: Geen inkomsten.
      period: Geen inkomsten in deze periode.
      week: Geen inkomsten deze week.
      month: Geen inkomsten deze maand.
      quarter: Geen inkomsten dit kwartaal.
      year: Geen inkomsten dit jaar.
    transfer:
      ever: Geen overboekingen.
      period: Geen overboekingen in deze periode.
      week: Geen overboekingen deze week.
      month: Geen overboekingen deze maand.
      quarter: Geen overboekingen dit kwartaal.
      year: Geen overboekingen dit jaar.

  siteTitle: Uitgaven

  usual: Normaal
  periodBefore: Vorige periode
  yearBefore: Jaar eerder
  change: Verschil
  earlierMeasure: "{earlier}, {measure}"
  more: meer
  less: minder
  nothingToCompare: Er is nog niets om mee te vergelijken.
  comparedWith: Vergeleken met {dates}.
  usualIs: ‘Normaal’ is het gemiddelde over {dates}.
  countedUpTo: Beide zijn tot en met {end} geteld.
  comparedFrom: De gegevens worden vanaf {start} vergeleken.
  than:
    usual:
      more: "{difference} meer dan normaal"
      less: "{difference} minder dan normaal"
      same: Evenveel als normaal
    named:
      more: "{difference} meer dan {earlier}"
      less: "{difference} minder dan {earlier}"
      same: Evenveel als {earlier}
    before:
      more: "{difference} meer dan eerder"
      less: "{difference} minder dan eerder"
      same: Evenveel als eerder
    lastYear:
      more: "{difference} meer dan een jaar eerder"
      less: "{difference} minder dan een jaar eerder"
      same: Evenveel als een jaar eerder
  byDate: "{comparison} (t/m {date})"
  now: Nu
  before: Eerder

  spent: Uitgegeven
  received: Ontvangen
  moved: Overgeboekt
  summaryCount: {expense: Uitgaven, income: Ontvangsten, transfer: Overboekingen}
  monthlyAverage: Maandgemiddelde
  trend: Trend
  trendNote: {other: "{amount} per maand in de laatste {count} maanden"}
  leftInBudget: Nog te besteden
  overBudget: Boven budget
  ofBudgetIn: van {budgeted} voor {period}
  stillDue: Nog te betalen
  billsThisMonth: {one: "{count} betaling deze maand", other: "{count} betalingen deze maand"}
  withoutSomeAccounts: zonder enkele rekeningen

  measure:
    total: Totaal
    count: Aantal
    average: Gemiddeld
    min: Laagste
    max: Hoogste
    share: Aandeel
  blankRows:
    one: Bij ‘{field}’ telt {count} transactie zonder waarde niet mee.
    other: Bij ‘{field}’ tellen {count} transacties zonder waarde niet mee.

  runningTotal: Lopend totaal
  chartOf:
    expense: Grafiek van uitgaven per {groups}
    income: Grafiek van ontvangsten per {groups}
    transfer: Grafiek van overboekingen per {groups}
  mean: Gemiddeld {mean}
  rollingMean:
    day: {other: "Gemiddelde over {count} dagen"}
    week: {other: "Gemiddelde over {count} weken"}
    month: {other: "Gemiddelde over {count} maanden"}
    quarter: {other: "Gemiddelde over {count} kwartalen"}
    year: {other: "Gemiddelde over {count} jaar"}
  chartWithDates: "{chart}, {dates}"

  rowsTitle: {expense: Uitgaven, income: Ontvangsten, transfer: Overboekingen}
  rowNoun:
    expense: {one: uitgave, other: uitgaven}
    income: {one: ontvangst, other: ontvangsten}
    transfer: {one: overboeking, other: overboekingen}
  limitedRowCount:
    expense: {one: "{count} van {all} uitgaven", other: "{count} van {all} uitgaven"}
    income: {one: "{count} van {all} ontvangsten", other: "{count} van {all} ontvangsten"}
    transfer: {one: "{count} van {all} overboekingen", other: "{count} van {all} overboekingen"}
  firstRowsOnly: Dit zijn de eerste {shownCount} van {count}. Voor de rest is JavaScript nodig.
  listAll: Alles tonen
  downloadCSV: CSV downloaden
  copyAsReport: Kopiëren als rapport
  nameBesideMerchant: Omschrijving
  inferredCategory: Afgeleid
  inferredCategories: Cursieve categorieën zijn automatisch afgeleid.
  refund: Terugbetaling
  large: Hoog

  embeddedFiles: Bijlagen

  flow:
    title: Waar het geld naartoe ging
    description: Diagram van {income} aan inkomsten en {spending} aan uitgaven
    sources: Kwam van
    uses: Ging naar
    otherIncome: Overige inkomsten
    refunds: "Terugontvangen: {category}"
    repaid: "Terugbetaald: {category}"
    drawn: Uit spaargeld

  fromAmount: vanaf {lowest}

  uncategorizedRows:
    one: "{count} transactie van {total} heeft geen categorie: {share} van het totaal ({dates})."
    other: >-
      {count} transacties van samen {total} hebben geen categorie: {share} van het totaal
      ({dates}).
  allCategorized: Alles heeft een categorie.
  howToCategorize: Indelen kan met de opdracht
  reviewCommand: expense-site review

  budget: Budget
  budgetsToWatch: Budgetten om op te letten
  noBudgets: Geen budgetten in deze periode.
  allBudgets: Alle budgetten
  monthlyBudgets: Maandbudgetten
  unbudgeted: Zonder budget
  unbudgetedSpent: "{unbudgeted} uitgegeven"
  inPeriod: in {period}
  amountLeft: "{left} over"
  amountOver: "{left} te veel"
  spentOfBudget: "{spent} van {budgeted}"
  carriedOver: "{carried} meegenomen"
  spendingTooFast: uitgaven gaan te snel
  budgetBar: "{spent} van {budgeted} uitgegeven; het budget tot en met vandaag is {budgetedSoFar}"
  paceMark: Het streepje geeft aan wat een budget tot en met vandaag toelaat.
  leftForDays: {one: "voor nog {count} dag", other: "voor nog {count} dagen, {amount} per dag"}
  daysToGo: {one: "met nog {count} dag te gaan", other: "met nog {count} dagen te gaan"}
  budgetsOverlap: Sommige uitgaven tellen mee in twee budgetten, maar één keer in het totaal.

  noBalances: Deze site toont geen saldo’s.
  balance: Saldo
  netWorth: Vermogen
  owned: Bezittingen
  owed: Schulden
  onDate: op {date}
  unknownBalance: Onbekend
  leftOutOfTotal: "Niet meegeteld, omdat de waarde onbekend is: {leftOut}."
  withoutAccounts: zonder {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Spaarrekening
    card: Kaart
    loan: Lening
    investment: Belegging
    property: Eigendom
  chartOfBalance: Grafiek van het saldo per {groups}

  forecast: Prognose
  noForecast: Voor een prognose zijn vier weken aan bekende saldo’s nodig.
  leftUntilPayday: Over tot betaaldag
  afterBillsBefore: na aftrek van vaste lasten vóór {date}
  balanceOnDate: Saldo op {date}
  lowestOnDate: Laagste saldo, op {date}
  expectedPayments: Verwachte betalingen
  chartOfForecast: Grafiek van het verwachte saldo per dag
  forecastAssumes:
    out:
      other: >-
        Voor {accounts}. Aanname: terugkerende betalingen lopen door en aan al het andere gaat
        {amount} per dag op, net als in de laatste {count} weken.
    in:
      other: >-
        Voor {accounts}. Aanname: terugkerende betalingen lopen door en uit al het andere komt
        {amount} per dag binnen, net als in de laatste {count} weken.
  forecastBand: Het gekleurde vlak is de verwachte bandbreedte.

  lapse:
    gap:
      named: Bij {account} ontbreken transacties tussen {from} en {to}.
      hidden: Bij een rekening ontbreken transacties tussen {from} en {to}.
    earlyEnd:
      named: De transacties van {account} stoppen op {from}, dus latere cijfers kunnen te laag zijn.
      hidden: >-
        De transacties van een rekening stoppen op {from}, dus latere cijfers kunnen te laag zijn.
  moreLapses:
    one: Op nog {count} plek ontbreken transacties.
    other: Op nog {count} plekken ontbreken transacties.

  priceRises: Prijsverhogingen
  dueSoon: Te betalen in de komende 30 dagen
  noRecurringPayments: Geen terugkerende betalingen.
  yearlyCost: Per jaar
  monthlyCost: Per maand
  running: Lopend
  stopped: Gestopt
  interval:
    week: per week
    fortnight: per twee weken
    halfMonth: twee keer per maand
    fourWeeks: per vier weken
    month: per maand
    quarter: per kwartaal
    year: per jaar
  afterYearlyCost: per jaar
  afterPriceChange: sinds {date}
  beforeVaryingPrice: ca.
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Ca. {price} {interval}
  nextPayment: volgende op {nextDate}
  priceRise: Van {earlier} naar {price} {interval}, sinds {date}
  lastPaid:
    one: "Laatst betaald: {date}, in totaal {count} betaling"
    other: "Laatst betaald: {date}, in totaal {count} betalingen"

  income: Inkomsten
  spending: Uitgaven
  net: Netto
  saved: Gespaard
  shareSaved: "{saved} van de inkomsten gespaard"
  incomeAndSpending: Inkomsten en uitgaven
  chartOfCashFlow: Grafiek van inkomsten en uitgaven per {groups}

  filter:
    label: Deze pagina filteren
    search: Zoeken
    from: Van
    to: Tot en met
    sort: Sorteren
    reportOrder: Zoals in het rapport
    newestFirst: Nieuwste eerst
    oldestFirst: Oudste eerst
    highestFirst: Hoogste eerst
    lowestFirst: Laagste eerst
    more: Meer filters
    lookIn: Zoeken in
    allFields: Alle velden
    match: Zoekwijze
    contains: Bevat
    beginsWith: Begint met
    atLeast: Minimaal
    atMost: Maximaal
    purpose: Doel
    anyPurpose: Alles
    categories: Categorieën
    period: Periode
    anyTime: Hele periode
    latestMonths: {other: "Laatste {count} maanden"}
    apply: Toepassen
    clear: Wissen
  textIgnoresFilter: Het filter geldt niet voor cijfers in de tekst van de pagina.
  blockIgnoresFilter: Het filter geldt hier niet.
  comparisonIgnoresFilter: Het filter geldt niet voor de vergelijking.

  notFound:
    title: Pagina niet gevonden
    text: Het adres is misschien verkeerd getypt, of de pagina is verplaatst.
    home: Naar de startpagina

  locked:
    title: Vergrendeld
    heading: Deze pagina is vergrendeld
    needsScript: Voor het ontgrendelen is JavaScript nodig.
    passphrase: Wachtwoordzin
    remember: Onthouden op dit apparaat
    fromDisk: >-
      Bij openen vanaf schijf vraagt elke pagina er opnieuw om, tenzij dit is aangevinkt. In dat
      geval zouden andere pagina’s op deze schijf de sleutel kunnen lezen.
    unlock: Ontgrendelen

pages:
  Accounts: Rekeningen
  Against the usual month: Vergeleken met een normale maand
  All expenses: Alle uitgaven
  All time: Hele periode
  Biggest changes: Grootste verschillen
  Budget: Budget
  Business: Zakelijk
  By month: Per maand
  By quarter: Per kwartaal
  Cash flow: Cashflow
  Categories: Categorieën
  Expenses: Uitgaven
  Income: Inkomsten
  Largest: Grootste
  Money: Geldzaken
  Months: Maanden
  Overview: Overzicht
  Payees: Ontvangers
  Planning: Planning
  Recent: Recent
  Recurring: Vaste lasten
  So far, against the usual month: Tot nu toe, vergeleken met een normale maand
  Spending: Bestedingen
  The hundred largest expenses.: De honderd grootste uitgaven.
  The whole year: Het hele jaar
  Top categories: Grootste categorieën
  Top payees: Grootste ontvangers
  Top payees in the latest twelve months: Grootste ontvangers in de laatste twaalf maanden
  Top payers: Grootste betalers
  Twelve months: Twaalf maanden
  Years: Jaren
  Payments to one name at a steady interval, found in the expenses themselves.:
    Terugkerende betalingen aan dezelfde ontvanger, automatisch herkend in de uitgaven.

script:
  loadingRows: Transacties laden…
  loadingOtherRows: Overige transacties laden…
  rowsDidNotLoad: >-
    De transacties konden niet worden geladen. Daarom staat het filter uit en zijn lange lijsten
    ingekort. Laad de pagina opnieuw.
  rowsShown: "{count} van {all} getoond."
  showMore: Meer tonen
  noMatch:
    expense: Geen uitgaven gevonden met dit filter.
    income: Geen ontvangsten gevonden met dit filter.
    transfer: Geen overboekingen gevonden met dit filter.

  searchAnywhere:
    contains: Tekst bevat ‘{text}’
    beginsWith: Tekst begint met ‘{text}’
  searchInField:
    contains: "{field} bevat ‘{text}’"
    beginsWith: "{field} begint met ‘{text}’"
  narrowed:
    from: vanaf {date}
    to: t/m {date}
    atLeast: minimaal {amount}
    atMost: maximaal {amount}
    either: "{first} of {second}"
    business: zakelijk
    personal: privé
    only: "{field}: {values}"
    without: zonder {values}
  listing:
    group: "lijst: {group}"
    upToGroup: lijst t/m {group}
    block: lijst met transacties van één blok

  searchForOthers: Zoek om de rest te vinden.

  originalAmountColumn: origineel
  filteredTitle: "{title}, gefilterd"
  copied: Gekopieerd
  reportToCopy: Rapport om te kopiëren

unlock:
  unlocking: Ontgrendelen…
  lock: Vergrendelen
  wrongPassphrase: Onjuiste wachtwoordzin. Probeer het opnieuw.
  damaged: >-
    Dit bestand is beschadigd of hoort niet bij dit adres. Vraag of de pagina opnieuw kan worden
    gepubliceerd.
  needsHTTPS: >-
    Browsers kunnen een pagina die via gewoon HTTP binnenkomt niet ontsleutelen. Open dit adres met
    https:// ervoor.
