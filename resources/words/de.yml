# German. en.yml explains the entries.

language: de

plurals:
  one: "1"

common:
  total: Gesamt
  business: Geschäftlich
  personal: Privat
  "yes": Ja
  "no": Nein
  missing:
    date: Ohne Datum
    name: Unbekannt
    merchant: Unbekannt
    category: Ohne Kategorie
    tags: Ohne Schlagwort
    any: Ohne Angabe
  category:
    Groceries: Lebensmittel
    Eating out: Essen gehen
    Transport: Mobilität
    Housing: Wohnen
    Utilities: Nebenkosten
    Health: Gesundheit
    Shopping: Shopping
    Entertainment: Unterhaltung
    Travel: Reisen
    Subscriptions: Abos
    Insurance: Versicherungen
    Education: Bildung
    Personal care: Körperpflege
    Pets: Haustiere
    Gifts and charity: Geschenke und Spenden
    Cash: Bargeld
    Fees: Gebühren
    Taxes: Steuern
  kindName: {expense: Ausgabe, income: Einnahme, transfer: Umbuchung}
  rowCount:
    expense: {one: "{count} Ausgabe", other: "{count} Ausgaben"}
    income: {one: "{count} Einnahme", other: "{count} Einnahmen"}
    transfer: {one: "{count} Umbuchung", other: "{count} Umbuchungen"}

theme:
  skipToContent: Zum Inhalt springen
  menu: Seiten
  mainPages: Hauptseiten
  morePages: Mehr
  breadcrumbs: Navigationspfad
  neighbours: Zurück und weiter
  subcategories: Unterkategorien
  draft: Entwurf
  blankTitle: (leer)
  allTime: gesamter Zeitraum
  details: Details
  inFigures: In Zahlen

  heading:
    id: ID
    date: Datum
    amount: Betrag
    name: Name
    category: Kategorie
    notes: Notizen
    isBusiness: Geschäftlich
    account: Konto
    tags: Schlagwörter
    currency: Währung
    originalAmount: Originalbetrag
    kind: Art
    merchant: Händler
    inferred: Abgeleitet
    day: Tag
    week: Woche
    month: Monat
    quarter: Quartal
    year: Jahr
    weekday: Wochentag
    monthOfYear: Monat
  afterBy:
    id: ID
    amount: Betrag
    name: Name
    category: Kategorie
    notes: Notiz
    isBusiness: Zweck
    account: Konto
    tags: Schlagwort
    currency: Währung
    originalAmount: Originalbetrag
    kind: Art
    merchant: Händler
    inferred: abgeleiteten Angaben
    day: Tag
    week: Woche
    month: Monat
    quarter: Quartal
    year: Jahr
    weekday: Wochentag
    monthOfYear: Monat
  byGroups: Nach {groups}
  measureByGroups: "{measure} nach {groups}"
  twoGroups: "{first} und {second}"

  quarter: Q{number}
  quarterOfYear: Q{number} {year}
  otherGroups: Sonstige
  otherGroupsBesideOther: Alle übrigen
  noSubcategory: Ohne Unterkategorie
  groupsOverlap: >-
    Die Gruppen überschneiden sich, da eine Buchung mehrere Schlagwörter haben kann. In der Summe
    zählt jede Buchung einmal.

  empty:
    expense:
      ever: Keine Ausgaben.
      period: Keine Ausgaben in diesem Zeitraum.
      week: Keine Ausgaben in dieser Woche.
      month: Keine Ausgaben in diesem Monat.
      quarter: Keine Ausgaben in diesem Quartal.
      year: Keine Ausgaben in diesem Jahr.
    income:
      ever: Keine Einnahmen.
      period: Keine Einnahmen in diesem Zeitraum.
      week: Keine Einnahmen in dieser Woche.
      month: Keine Einnahmen in diesem Monat.
      quarter: Keine Einnahmen in diesem Quartal.
      year: Keine Einnahmen in diesem Jahr.
    transfer:
      ever: Keine Umbuchungen.
      period: Keine Umbuchungen in diesem Zeitraum.
      week: Keine Umbuchungen in dieser Woche.
      month: Keine Umbuchungen in diesem Monat.
      quarter: Keine Umbuchungen in diesem Quartal.
      year: Keine Umbuchungen in diesem Jahr.

  siteTitle: Ausgaben

  usual: Üblich
  periodBefore: Vorperiode
  yearBefore: Vorjahr
  change: Änderung
  earlierMeasure: "{earlier}, {measure}"
  more: mehr
  less: weniger
  nothingToCompare: Es gibt noch keine Vergleichswerte.
  comparedWith: "Vergleichszeitraum: {dates}."
  usualIs: „Üblich“ ist der Durchschnitt im Zeitraum {dates}.
  countedUpTo: Beide Werte sind bis {end} gerechnet.
  comparedFrom: Die Daten werden ab {start} verglichen.
  than:
    usual:
      more: "{difference} mehr als üblich"
      less: "{difference} weniger als üblich"
      same: So viel wie üblich
    named:
      more: "{difference} mehr gegenüber {earlier}"
      less: "{difference} weniger gegenüber {earlier}"
      same: Unverändert gegenüber {earlier}
    before:
      more: "{difference} mehr als zuvor"
      less: "{difference} weniger als zuvor"
      same: So viel wie zuvor
    lastYear:
      more: "{difference} mehr als im Vorjahr"
      less: "{difference} weniger als im Vorjahr"
      same: So viel wie im Vorjahr
  byDate: "{comparison} (bis {date})"
  now: Jetzt
  before: Zuvor

  spent: Ausgegeben
  received: Erhalten
  moved: Umgebucht
  summaryCount: {expense: Buchungen, income: Zahlungen, transfer: Umbuchungen}
  monthlyAverage: Monatsschnitt
  trend: Trend
  trendNote: {other: "{amount} pro Monat in den letzten {count} Monaten"}
  leftInBudget: Restbudget
  overBudget: Über Budget
  ofBudgetIn: von {budgeted} für {period}
  stillDue: Noch fällig
  billsThisMonth: {one: "{count} Zahlung diesen Monat", other: "{count} Zahlungen diesen Monat"}
  withoutSomeAccounts: ohne einige Konten

  measure:
    total: Gesamt
    count: Anzahl
    average: Durchschnitt
    min: Minimum
    max: Maximum
    share: Anteil
  blankRows:
    one: Bei „{field}“ bleibt {count} Buchung ohne Wert unberücksichtigt.
    other: Bei „{field}“ bleiben {count} Buchungen ohne Wert unberücksichtigt.

  runningTotal: Laufende Summe
  chartOf:
    expense: Diagramm der Ausgaben nach {groups}
    income: Diagramm der Einnahmen nach {groups}
    transfer: Diagramm der Umbuchungen nach {groups}
  mean: Durchschnitt {mean}
  rollingMean:
    day: {other: "{count}-Tage-Schnitt"}
    week: {other: "{count}-Wochen-Schnitt"}
    month: {other: "{count}-Monats-Schnitt"}
    quarter: {other: "{count}-Quartals-Schnitt"}
    year: {other: "{count}-Jahres-Schnitt"}
  chartWithDates: "{chart}, {dates}"

  rowsTitle: {expense: Ausgaben, income: Einnahmen, transfer: Umbuchungen}
  rowNoun:
    expense: {one: Ausgabe, other: Ausgaben}
    income: {one: Einnahme, other: Einnahmen}
    transfer: {one: Umbuchung, other: Umbuchungen}
  limitedRowCount:
    expense: {one: "{count} von {all} Ausgaben", other: "{count} von {all} Ausgaben"}
    income: {one: "{count} von {all} Einnahmen", other: "{count} von {all} Einnahmen"}
    transfer: {one: "{count} von {all} Umbuchungen", other: "{count} von {all} Umbuchungen"}
  firstRowsOnly: Dies sind die ersten {shownCount} von {count}. Der Rest erfordert JavaScript.
  listAll: Alle anzeigen
  downloadCSV: CSV herunterladen
  copyAsReport: Als Bericht kopieren
  nameBesideMerchant: Buchungstext
  inferredCategory: Abgeleitet
  inferredCategories: Kursive Kategorien wurden automatisch abgeleitet.
  refund: Erstattung
  large: Hoch

  embeddedFiles: Anhänge

  flow:
    title: Wohin das Geld ging
    description: "Diagramm: {income} Einnahmen und {spending} Ausgaben"
    sources: Herkunft
    uses: Verwendung
    otherIncome: Sonstige Einnahmen
    refunds: "Erstattungen: {category}"
    repaid: "Zurückgezahlt: {category}"
    drawn: Aus Ersparnissen

  fromAmount: ab {lowest}

  uncategorizedRows:
    one: "{count} Buchung über {total} hat keine Kategorie, das sind {share} der Summe ({dates})."
    other: >-
      {count} Buchungen über insgesamt {total} haben keine Kategorie, das sind {share} der Summe
      ({dates}).
  allCategorized: Alles hat eine Kategorie.
  howToCategorize: "Befehl zum Zuordnen:"
  reviewCommand: expense-site review

  budget: Budget
  budgetsToWatch: Kritische Budgets
  noBudgets: Keine Budgets in diesem Zeitraum.
  allBudgets: Alle Budgets
  monthlyBudgets: Monatsbudgets
  unbudgeted: Ohne Budget
  unbudgetedSpent: "{unbudgeted} ausgegeben"
  inPeriod: für {period}
  amountLeft: "{left} übrig"
  amountOver: "{left} zu viel"
  spentOfBudget: "{spent} von {budgeted}"
  carriedOver: "{carried} Übertrag"
  spendingTooFast: Ausgaben über Plan
  budgetBar: "{spent} von {budgeted} ausgegeben; das Budget bis heute beträgt {budgetedSoFar}"
  paceMark: Die Markierung zeigt, was ein Budget bis heute erlaubt.
  leftForDays: {one: "für noch {count} Tag", other: "für noch {count} Tage, {amount} pro Tag"}
  daysToGo: {one: "noch {count} Tag", other: "noch {count} Tage"}
  budgetsOverlap: Manche Ausgaben zählen in zwei Budgets, in der Summe aber nur einmal.

  noBalances: Diese Website zeigt keine Kontostände.
  balance: Kontostand
  netWorth: Nettovermögen
  owned: Vermögen
  owed: Schulden
  onDate: am {date}
  unknownBalance: Unbekannt
  leftOutOfTotal: "Nicht enthalten, da der Wert unbekannt ist: {leftOut}."
  withoutAccounts: ohne {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Sparkonto
    card: Karte
    loan: Kredit
    investment: Geldanlage
    property: Sachwert
  chartOfBalance: Diagramm des Kontostands nach {groups}

  forecast: Prognose
  noForecast: Eine Prognose erfordert Kontostände aus vier Wochen.
  leftUntilPayday: Übrig bis zum Gehalt
  afterBillsBefore: nach Abzug der vor dem {date} fälligen Zahlungen
  balanceOnDate: Kontostand am {date}
  lowestOnDate: Tiefststand am {date}
  expectedPayments: Erwartete Zahlungen
  chartOfForecast: Diagramm des erwarteten Kontostands nach Tag
  forecastAssumes:
    out:
      other: >-
        Für {accounts}. Annahme: Regelmäßige Zahlungen laufen weiter, und für alles andere gehen
        täglich {amount} ab, wie in den letzten {count} Wochen.
    in:
      other: >-
        Für {accounts}. Annahme: Regelmäßige Zahlungen laufen weiter, und aus allem anderen gehen
        täglich {amount} ein, wie in den letzten {count} Wochen.
  forecastBand: Die schattierte Fläche zeigt die wahrscheinliche Spanne.

  lapse:
    gap:
      named: Bei {account} fehlen Buchungen zwischen dem {from} und dem {to}.
      hidden: Bei einem Konto fehlen Buchungen zwischen dem {from} und dem {to}.
    earlyEnd:
      named: Die Buchungen von {account} enden am {from}, spätere Werte können zu niedrig sein.
      hidden: Die Buchungen eines Kontos enden am {from}, spätere Werte können zu niedrig sein.
  moreLapses:
    one: An {count} weiteren Stelle fehlen Buchungen.
    other: An {count} weiteren Stellen fehlen Buchungen.

  priceRises: Preiserhöhungen
  dueSoon: Fällig in den nächsten 30 Tagen
  noRecurringPayments: Keine regelmäßigen Zahlungen.
  yearlyCost: Pro Jahr
  monthlyCost: Pro Monat
  running: Aktiv
  stopped: Beendet
  interval:
    week: wöchentlich
    fortnight: alle zwei Wochen
    halfMonth: zweimal im Monat
    fourWeeks: alle vier Wochen
    month: monatlich
    quarter: vierteljährlich
    year: jährlich
  afterYearlyCost: pro Jahr
  afterPriceChange: seit {date}
  beforeVaryingPrice: ca.
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Ca. {price} {interval}
  nextPayment: wieder am {nextDate}
  priceRise: Von {earlier} auf {price} {interval}, seit {date}
  lastPaid:
    one: "Zuletzt gezahlt: {date}, insgesamt {count} Zahlung"
    other: "Zuletzt gezahlt: {date}, insgesamt {count} Zahlungen"

  income: Einnahmen
  spending: Ausgaben
  net: Saldo
  saved: Gespart
  shareSaved: "{saved} der Einnahmen gespart"
  incomeAndSpending: Einnahmen und Ausgaben
  chartOfCashFlow: Diagramm der Einnahmen und Ausgaben nach {groups}

  filter:
    label: Diese Seite filtern
    search: Suchen
    from: Von
    to: Bis
    sort: Sortierung
    reportOrder: Wie im Bericht
    newestFirst: Neueste zuerst
    oldestFirst: Älteste zuerst
    highestFirst: Höchste zuerst
    lowestFirst: Niedrigste zuerst
    more: Mehr Filter
    lookIn: Suchen in
    allFields: Alle Felder
    match: Suchart
    contains: Enthält
    beginsWith: Beginnt mit
    atLeast: Mindestens
    atMost: Höchstens
    purpose: Zweck
    anyPurpose: Alle
    categories: Kategorien
    period: Zeitraum
    anyTime: Gesamter Zeitraum
    latestMonths: {other: "Letzte {count} Monate"}
    apply: Anwenden
    clear: Zurücksetzen
  textIgnoresFilter: Der Filter gilt nicht für Zahlen im Text der Seite.
  blockIgnoresFilter: Der Filter gilt hier nicht.
  comparisonIgnoresFilter: Der Filter gilt nicht für den Vergleich.

  notFound:
    title: Seite nicht gefunden
    text: Die Adresse ist vielleicht falsch geschrieben, oder die Seite wurde verschoben.
    home: Zur Startseite

  locked:
    title: Gesperrt
    heading: Diese Seite ist gesperrt
    needsScript: Das Entsperren erfordert JavaScript.
    passphrase: Passphrase
    remember: Auf diesem Gerät merken
    fromDisk: >-
      Beim Öffnen vom Datenträger fragt ohne dieses Häkchen jede Seite erneut. Mit Häkchen könnten
      andere Seiten auf diesem Datenträger den Schlüssel lesen.
    unlock: Entsperren

pages:
  Accounts: Konten
  Against the usual month: Im Vergleich zum üblichen Monat
  All expenses: Alle Ausgaben
  All time: Gesamter Zeitraum
  Biggest changes: Größte Änderungen
  Budget: Budget
  Business: Geschäftlich
  By month: Nach Monat
  By quarter: Nach Quartal
  Cash flow: Cashflow
  Categories: Kategorien
  Expenses: Ausgaben
  Income: Einnahmen
  Largest: Größte Posten
  Money: Finanzen
  Months: Monate
  Overview: Übersicht
  Payees: Empfänger
  Planning: Planung
  Recent: Zuletzt
  Recurring: Fixkosten
  So far, against the usual month: Bisher, im Vergleich zum üblichen Monat
  Spending: Ausgabenanalyse
  The hundred largest expenses.: Die hundert größten Ausgaben.
  The whole year: Das ganze Jahr
  Top categories: Top-Kategorien
  Top payees: Top-Empfänger
  Top payees in the latest twelve months: Top-Empfänger der letzten zwölf Monate
  Top payers: Top-Einnahmequellen
  Twelve months: Zwölf Monate
  Years: Jahre
  Payments to one name at a steady interval, found in the expenses themselves.:
    Regelmäßige Zahlungen an denselben Empfänger, automatisch in den Ausgaben erkannt.

script:
  loadingRows: Buchungen werden geladen…
  loadingOtherRows: Weitere Buchungen werden geladen…
  rowsDidNotLoad: >-
    Die Buchungen konnten nicht geladen werden. Daher ist der Filter aus, und lange Listen sind
    gekürzt. Bitte die Seite neu laden.
  rowsShown: "{count} von {all} angezeigt."
  showMore: Mehr anzeigen
  noMatch:
    expense: Keine Ausgaben passen zu diesem Filter.
    income: Keine Einnahmen passen zu diesem Filter.
    transfer: Keine Umbuchungen passen zu diesem Filter.

  searchAnywhere:
    contains: Text enthält „{text}“
    beginsWith: Text beginnt mit „{text}“
  searchInField:
    contains: "{field} enthält „{text}“"
    beginsWith: "{field} beginnt mit „{text}“"
  narrowed:
    from: ab {date}
    to: bis {date}
    atLeast: mindestens {amount}
    atMost: höchstens {amount}
    either: "{first} oder {second}"
    business: geschäftlich
    personal: privat
    only: "{field}: {values}"
    without: ohne {values}
  listing:
    group: "Liste: {group}"
    upToGroup: Liste bis {group}
    block: Liste der Buchungen eines Abschnitts

  searchForOthers: Weitere über die Suche finden.

  originalAmountColumn: Originalbetrag
  filteredTitle: "{title}, gefiltert"
  copied: Kopiert
  reportToCopy: Bericht zum Kopieren

unlock:
  unlocking: Wird entsperrt…
  lock: Sperren
  wrongPassphrase: Falsche Passphrase. Bitte erneut versuchen.
  damaged: >-
    Diese Datei ist beschädigt oder gehört nicht zu dieser Adresse. Bitte die Seite erneut
    veröffentlichen lassen.
  needsHTTPS: >-
    Browser können eine Seite nicht entschlüsseln, die über einfaches HTTP geladen wird. Bitte die
    Adresse mit https:// öffnen.
