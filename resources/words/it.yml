# Italian. en.yml explains the entries.

language: it

plurals:
  one: "1"

common:
  total: Totale
  business: Lavoro
  personal: Personale
  "yes": Sì
  "no": "No"
  missing:
    date: Senza data
    name: Sconosciuto
    merchant: Sconosciuto
    category: Senza categoria
    tags: Senza etichette
    any: Non indicato
  category:
    Groceries: Alimentari
    Eating out: Ristoranti
    Transport: Trasporti
    Housing: Casa
    Utilities: Utenze
    Health: Salute
    Shopping: Acquisti
    Entertainment: Svago
    Travel: Viaggi
    Subscriptions: Abbonamenti
    Insurance: Assicurazioni
    Education: Istruzione
    Personal care: Cura personale
    Pets: Animali
    Gifts and charity: Regali e donazioni
    Cash: Contanti
    Fees: Commissioni
    Taxes: Tasse
  kindName:
    expense: spesa
    income: entrata
    transfer: trasferimento
  rowCount:
    expense:
      one: "{count} spesa"
      other: "{count} spese"
    income:
      one: "{count} entrata"
      other: "{count} entrate"
    transfer:
      one: "{count} trasferimento"
      other: "{count} trasferimenti"

theme:
  skipToContent: Vai al contenuto
  menu: Pagine
  mainPages: Pagine principali
  morePages: Altro
  breadcrumbs: Percorso di navigazione
  neighbours: Precedente e successivo
  subcategories: Sottocategorie
  draft: Bozza
  blankTitle: (vuoto)
  allTime: tutto lo storico
  details: Dettagli
  inFigures: In cifre
  heading:
    id: ID
    date: Data
    amount: Importo
    name: Nome
    category: Categoria
    notes: Note
    isBusiness: Lavoro
    account: Conto
    tags: Etichette
    currency: Valuta
    originalAmount: Importo originale
    kind: Tipo
    merchant: Esercente
    inferred: Dedotto
    day: Giorno
    week: Settimana
    month: Mese
    quarter: Trimestre
    year: Anno
    weekday: Giorno
    monthOfYear: Mese
  afterBy:
    id: ID
    amount: importo
    name: nome
    category: categoria
    notes: nota
    isBusiness: uso
    account: conto
    tags: etichetta
    currency: valuta
    originalAmount: importo originale
    kind: tipo
    merchant: esercente
    inferred: dato dedotto
    day: giorno
    week: settimana
    month: mese
    quarter: trimestre
    year: anno
    weekday: giorno della settimana
    monthOfYear: mese
  byGroups: Per {groups}
  measureByGroups: "{measure} per {groups}"
  twoGroups: "{first} e {second}"
  quarter: T{number}
  quarterOfYear: T{number} {year}
  otherGroups: Altro
  otherGroupsBesideOther: Tutto il resto
  noSubcategory: Senza sottocategoria
  groupsOverlap: >-
    Questi gruppi si sovrappongono, perché un movimento può avere più etichette. Il totale conta
    ogni movimento una sola volta.
  empty:
    expense:
      ever: Nessuna spesa.
      period: Nessuna spesa in questo periodo.
      week: Nessuna spesa questa settimana.
      month: Nessuna spesa questo mese.
      quarter: Nessuna spesa questo trimestre.
      year: Nessuna spesa quest’anno.
    income:
      ever: Nessuna entrata.
      period: Nessuna entrata in questo periodo.
      week: Nessuna entrata questa settimana.
      month: Nessuna entrata questo mese.
      quarter: Nessuna entrata questo trimestre.
      year: Nessuna entrata quest’anno.
    transfer:
      ever: Nessun trasferimento.
      period: Nessun trasferimento in questo periodo.
      week: Nessun trasferimento questa settimana.
      month: Nessun trasferimento questo mese.
      quarter: Nessun trasferimento questo trimestre.
      year: Nessun trasferimento quest’anno.
  siteTitle: Spese
  usual: Di solito
  periodBefore: Periodo precedente
  yearBefore: Un anno prima
  change: Variazione
  earlierMeasure: "{earlier}, {measure}"
  more: in più
  less: in meno
  nothingToCompare: Non ci sono ancora dati da confrontare.
  comparedWith: "Periodo di confronto: {dates}."
  usualIs: «Di solito» è la media del periodo {dates}.
  countedUpTo: Entrambi gli importi sono calcolati fino al giorno {end}.
  comparedFrom: I dati sono confrontati dal giorno {start}.
  than:
    usual:
      more: "{difference} in più del solito"
      less: "{difference} in meno del solito"
      same: Come al solito
    named:
      more: "{difference} in più vs {earlier}"
      less: "{difference} in meno vs {earlier}"
      same: Invariato vs {earlier}
    before:
      more: "{difference} in più di prima"
      less: "{difference} in meno di prima"
      same: Come prima
    lastYear:
      more: "{difference} in più di un anno prima"
      less: "{difference} in meno di un anno prima"
      same: Come un anno prima
  byDate: "{comparison}, al giorno {date}"
  now: Ora
  before: Prima
  spent: Speso
  received: Ricevuto
  moved: Trasferito
  summaryCount:
    expense: Spese
    income: Entrate
    transfer: Trasferimenti
  monthlyAverage: Media mensile
  trend: Tendenza
  trendNote:
    other: "{amount} al mese negli ultimi {count} mesi"
  leftInBudget: Budget residuo
  overBudget: Oltre il budget
  ofBudgetIn: su {budgeted} ({period})
  stillDue: Da pagare
  billsThisMonth:
    one: "{count} scadenza questo mese"
    other: "{count} scadenze questo mese"
  withoutSomeAccounts: esclusi alcuni conti
  measure:
    total: Totale
    count: Numero
    average: Media
    min: Minimo
    max: Massimo
    share: Quota
  blankRows:
    one: «{field}» esclude {count} movimento senza un valore in questo campo.
    other: «{field}» esclude {count} movimenti senza un valore in questo campo.
  runningTotal: Totale progressivo
  chartOf:
    expense: Grafico delle spese per {groups}
    income: Grafico delle entrate per {groups}
    transfer: Grafico dei trasferimenti per {groups}
  mean: "Media: {mean}"
  rollingMean:
    day:
      other: Media su {count} giorni
    week:
      other: Media su {count} settimane
    month:
      other: Media su {count} mesi
    quarter:
      other: Media su {count} trimestri
    year:
      other: Media su {count} anni
  chartWithDates: "{chart}, {dates}"
  rowsTitle:
    expense: Spese
    income: Entrate
    transfer: Trasferimenti
  rowNoun:
    expense:
      one: spesa
      other: spese
    income:
      one: entrata
      other: entrate
    transfer:
      one: trasferimento
      other: trasferimenti
  limitedRowCount:
    expense:
      one: "{count} spesa su {all}"
      other: "{count} spese su {all}"
    income:
      one: "{count} entrata su {all}"
      other: "{count} entrate su {all}"
    transfer:
      one: "{count} trasferimento su {all}"
      other: "{count} trasferimenti su {all}"
  firstRowsOnly: >-
    Questi sono i primi {shownCount} movimenti su {count}. Per gli altri serve JavaScript.
  listAll: Mostra tutto
  downloadCSV: Scarica CSV
  copyAsReport: Copia come report
  nameBesideMerchant: Testo originale
  inferredCategory: Dedotta
  inferredCategories: Le categorie in corsivo sono state dedotte.
  refund: Rimborso
  large: Elevato
  embeddedFiles: Allegati
  flow:
    title: Dove sono andati i soldi
    description: "Diagramma: {income} di entrate e {spending} di spese"
    sources: Provenienza
    uses: Destinazione
    otherIncome: Altre entrate
    refunds: "Rimborsi: {category}"
    repaid: "Restituito: {category}"
    drawn: Dai risparmi
  fromAmount: da {lowest}
  uncategorizedRows:
    one: "{count} movimento senza categoria: {total}, {share} del totale ({dates})."
    other: "{count} movimenti senza categoria: {total}, {share} del totale ({dates})."
  allCategorized: Tutto ha una categoria.
  howToCategorize: Per assegnare le categorie, esegui
  reviewCommand: expense-site review
  budget: Budget
  budgetsToWatch: Budget da tenere d’occhio
  noBudgets: Nessun budget in questo periodo.
  allBudgets: Tutti i budget
  monthlyBudgets: Budget mensili
  unbudgeted: Senza budget
  unbudgetedSpent: "{unbudgeted} di spese"
  inPeriod: nel {period}
  amountLeft: "Residuo: {left}"
  amountOver: "{left} di troppo"
  spentOfBudget: "{spent} su {budgeted}"
  carriedOver: riporto di {carried}
  spendingTooFast: ritmo troppo alto
  budgetBar: "Speso: {spent} su {budgeted}; il budget fino a oggi è di {budgetedSoFar}"
  paceMark: La tacca indica quanto consente il budget fino a oggi.
  leftForDays:
    one: per ancora {count} giorno
    other: per altri {count} giorni, {amount} al giorno
  daysToGo:
    one: a {count} giorno dalla fine
    other: a {count} giorni dalla fine
  budgetsOverlap: Alcune spese rientrano in due budget, ma contano una sola volta nel totale.
  noBalances: Questo sito non mostra saldi.
  balance: Saldo
  netWorth: Patrimonio netto
  owned: Attività
  owed: Debiti
  onDate: in data {date}
  unknownBalance: Sconosciuto
  leftOutOfTotal: "Fuori dal totale, perché il valore non è noto: {leftOut}."
  withoutAccounts: senza {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Risparmio
    card: Carta
    loan: Prestito
    investment: Investimento
    property: Proprietà
  chartOfBalance: Grafico del saldo per {groups}
  forecast: Previsione
  noForecast: Per una previsione servono quattro settimane di saldi noti.
  leftUntilPayday: Residuo fino allo stipendio
  afterBillsBefore: tolte le scadenze prima del giorno {date}
  balanceOnDate: Saldo in data {date}
  lowestOnDate: Minimo, in data {date}
  expectedPayments: Pagamenti previsti
  chartOfForecast: Grafico del saldo previsto per giorno
  forecastAssumes:
    out:
      other: >-
        Per {accounts}. Si presume che i pagamenti ricorrenti continuino e che il resto comporti
        un’uscita di {amount} al giorno, come nelle ultime {count} settimane.
    in:
      other: >-
        Per {accounts}. Si presume che i pagamenti ricorrenti continuino e che il resto comporti
        un’entrata di {amount} al giorno, come nelle ultime {count} settimane.
  forecastBand: La fascia ombreggiata indica l’intervallo probabile.
  lapse:
    gap:
      named: "{account}: mancano movimenti nel periodo {from} – {to}."
      hidden: In un conto mancano movimenti nel periodo {from} – {to}.
    earlyEnd:
      named: >-
        {account}: i dati terminano in data {from}, quindi le cifre successive potrebbero essere
        troppo basse.
      hidden: >-
        I dati di un conto terminano in data {from}, quindi le cifre successive potrebbero essere
        troppo basse.
  moreLapses:
    one: Mancano movimenti anche in {count} altro periodo.
    other: Mancano movimenti anche in altri {count} periodi.
  priceRises: Aumenti di prezzo
  dueSoon: In scadenza nei prossimi 30 giorni
  noRecurringPayments: Nessun pagamento ricorrente.
  yearlyCost: All’anno
  monthlyCost: Al mese
  running: In corso
  stopped: Terminati
  interval:
    week: a settimana
    fortnight: ogni due settimane
    halfMonth: due volte al mese
    fourWeeks: ogni quattro settimane
    month: al mese
    quarter: a trimestre
    year: all’anno
  afterYearlyCost: all’anno
  afterPriceChange: dal giorno {date}
  beforeVaryingPrice: circa
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Circa {price} {interval}
  nextPayment: "prossimo: {nextDate}"
  priceRise: Da {earlier} a {price} {interval}, dal giorno {date}
  lastPaid:
    one: "{count} pagamento, in data {date}"
    other: "{count} pagamenti, l’ultimo in data {date}"
  income: Entrate
  spending: Spese
  net: Netto
  saved: Risparmiato
  shareSaved: "Risparmio: {saved} delle entrate"
  incomeAndSpending: Entrate e spese
  chartOfCashFlow: Grafico di entrate e spese per {groups}
  filter:
    label: Filtra questa pagina
    search: Cerca
    from: Da
    to: A
    sort: Ordina
    reportOrder: Come nel report
    newestFirst: Prima i più recenti
    oldestFirst: Prima i meno recenti
    highestFirst: Importo decrescente
    lowestFirst: Importo crescente
    more: Altri filtri
    lookIn: Cerca in
    allFields: Tutti i campi
    match: Criterio
    contains: Contiene
    beginsWith: Inizia con
    atLeast: Minimo
    atMost: Massimo
    purpose: Uso
    anyPurpose: Tutti
    categories: Categorie
    period: Periodo
    anyTime: Qualsiasi data
    latestMonths:
      other: Ultimi {count} mesi
    apply: Applica
    clear: Azzera
  textIgnoresFilter: Il filtro non si applica alle cifre nel testo della pagina.
  blockIgnoresFilter: Qui il filtro non si applica.
  comparisonIgnoresFilter: Il filtro non si applica al confronto.
  notFound:
    title: Pagina non trovata
    text: L’indirizzo potrebbe essere errato, oppure la pagina è stata spostata.
    home: Vai alla pagina iniziale
  locked:
    title: Pagina bloccata
    heading: Questa pagina è bloccata
    needsScript: Per sbloccarla serve JavaScript.
    passphrase: Frase segreta
    remember: Ricorda su questo dispositivo
    fromDisk: >-
      Se aperta dal disco, ogni pagina chiede di nuovo la frase segreta, a meno che questa casella
      non sia selezionata. In tal caso, altre pagine su questo disco potrebbero leggere la chiave.
    unlock: Sblocca

pages:
  Accounts: Conti
  Against the usual month: Rispetto al mese tipico
  All expenses: Tutte le spese
  All time: Tutto lo storico
  Biggest changes: Variazioni principali
  Budget: Budget
  Business: Lavoro
  By month: Per mese
  By quarter: Per trimestre
  Cash flow: Flusso di cassa
  Categories: Categorie
  Expenses: Spese
  Income: Entrate
  Largest: Spese maggiori
  Money: Finanze
  Months: Mesi
  Overview: Riepilogo
  Payees: Beneficiari
  Planning: Pianificazione
  Recent: Recenti
  Recurring: Ricorrenti
  So far, against the usual month: Finora, rispetto al mese tipico
  Spending: Analisi spese
  The hundred largest expenses.: Le cento spese maggiori.
  The whole year: Tutto l’anno
  Top categories: Categorie principali
  Top payees: Beneficiari principali
  Top payees in the latest twelve months: Beneficiari principali degli ultimi dodici mesi
  Top payers: Principali fonti di entrata
  Twelve months: Dodici mesi
  Years: Anni
  Payments to one name at a steady interval, found in the expenses themselves.:
    Pagamenti regolari a uno stesso beneficiario, rilevati dalle spese.

script:
  loadingRows: Caricamento dei movimenti…
  loadingOtherRows: Caricamento degli altri movimenti…
  rowsDidNotLoad: >-
    Impossibile caricare i movimenti: il filtro è disattivato e gli elenchi lunghi sono incompleti.
    Prova a ricaricare la pagina.
  rowsShown: "In elenco: {count} su {all}."
  showMore: Mostra altri
  noMatch:
    expense: Nessuna spesa corrisponde a questo filtro.
    income: Nessuna entrata corrisponde a questo filtro.
    transfer: Nessun trasferimento corrisponde a questo filtro.
  searchAnywhere:
    contains: Il testo contiene «{text}»
    beginsWith: Il testo inizia con «{text}»
  searchInField:
    contains: "{field}: contiene «{text}»"
    beginsWith: "{field}: inizia con «{text}»"
  narrowed:
    from: dal giorno {date}
    to: fino al giorno {date}
    atLeast: almeno {amount}
    atMost: al massimo {amount}
    either: "{first} o {second}"
    business: lavoro
    personal: personale
    only: "{field}: {values}"
    without: tranne {values}
  listing:
    group: "elenco: {group}"
    upToGroup: "elenco progressivo: {group}"
    block: elenco dei movimenti di un blocco
  searchForOthers: Usa la ricerca per trovare gli altri.
  originalAmountColumn: originale
  filteredTitle: "{title}, con filtro"
  copied: Copiato
  reportToCopy: Report da copiare

unlock:
  unlocking: Sblocco in corso…
  lock: Blocca
  wrongPassphrase: Frase segreta errata. Riprova.
  damaged: >-
    Questo file è danneggiato o non è la pagina prevista a questo indirizzo. Chiedi che venga
    ripubblicato.
  needsHTTPS: >-
    I browser non possono decifrare una pagina ricevuta tramite semplice HTTP. Apri questo indirizzo
    con https://.
