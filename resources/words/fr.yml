# French. en.yml explains the entries.

language: fr

plurals:
  one: "[01]"

common:
  total: Total
  business: Professionnel
  personal: Personnel
  "yes": Oui
  "no": Non
  missing:
    date: Sans date
    name: Inconnu
    merchant: Inconnu
    category: Sans catégorie
    tags: Sans étiquette
    any: Non renseigné
  category:
    Groceries: Courses
    Eating out: Restaurants
    Transport: Transports
    Housing: Logement
    Utilities: Charges
    Health: Santé
    Shopping: Achats
    Entertainment: Loisirs
    Travel: Voyages
    Subscriptions: Abonnements
    Insurance: Assurances
    Education: Éducation
    Personal care: Soins personnels
    Pets: Animaux
    Gifts and charity: Cadeaux et dons
    Cash: Espèces
    Fees: Frais
    Taxes: Impôts
  kindName:
    expense: dépense
    income: revenu
    transfer: virement
  rowCount:
    expense:
      one: "{count} dépense"
      other: "{count} dépenses"
    income:
      one: "{count} paiement reçu"
      other: "{count} paiements reçus"
    transfer:
      one: "{count} virement"
      other: "{count} virements"

theme:
  skipToContent: Aller au contenu
  menu: Pages
  mainPages: Pages principales
  morePages: Plus
  breadcrumbs: Fil d’Ariane
  neighbours: Précédent et suivant
  subcategories: Sous-catégories
  draft: Brouillon
  blankTitle: (vide)
  allTime: tout l’historique
  details: Détails
  inFigures: En chiffres
  heading:
    id: ID
    date: Date
    amount: Montant
    name: Nom
    category: Catégorie
    notes: Notes
    isBusiness: Professionnel
    account: Compte
    tags: Étiquettes
    currency: Devise
    originalAmount: Montant d’origine
    kind: Type
    merchant: Commerçant
    inferred: Déduit
    day: Jour
    week: Semaine
    month: Mois
    quarter: Trimestre
    year: Année
    weekday: Jour de semaine
    monthOfYear: Mois
  afterBy:
    id: ID
    amount: montant
    name: nom
    category: catégorie
    notes: note
    isBusiness: usage
    account: compte
    tags: étiquette
    currency: devise
    originalAmount: montant d’origine
    kind: type
    merchant: commerçant
    inferred: donnée déduite
    day: jour
    week: semaine
    month: mois
    quarter: trimestre
    year: année
    weekday: jour de la semaine
    monthOfYear: mois
  byGroups: Par {groups}
  measureByGroups: "{measure} par {groups}"
  twoGroups: "{first} et {second}"
  quarter: T{number}
  quarterOfYear: T{number} {year}
  otherGroups: Autres
  otherGroupsBesideOther: Tout le reste
  noSubcategory: Sans sous-catégorie
  groupsOverlap: >-
    Ces groupes se recoupent, car une opération peut avoir plusieurs étiquettes. Le total ne compte
    chaque opération qu’une fois.
  empty:
    expense:
      ever: Aucune dépense.
      period: Aucune dépense sur cette période.
      week: Aucune dépense cette semaine.
      month: Aucune dépense ce mois-ci.
      quarter: Aucune dépense ce trimestre.
      year: Aucune dépense cette année.
    income:
      ever: Aucun revenu.
      period: Aucun revenu sur cette période.
      week: Aucun revenu cette semaine.
      month: Aucun revenu ce mois-ci.
      quarter: Aucun revenu ce trimestre.
      year: Aucun revenu cette année.
    transfer:
      ever: Aucun virement.
      period: Aucun virement sur cette période.
      week: Aucun virement cette semaine.
      month: Aucun virement ce mois-ci.
      quarter: Aucun virement ce trimestre.
      year: Aucun virement cette année.
  siteTitle: Dépenses
  usual: Habituel
  periodBefore: Période précédente
  yearBefore: Un an avant
  change: Variation
  earlierMeasure: "{earlier}, {measure}"
  more: de plus
  less: de moins
  nothingToCompare: Rien à comparer pour l’instant.
  comparedWith: "Période de comparaison : {dates}."
  usualIs: Le montant habituel est la moyenne de la période {dates}.
  countedUpTo: Les deux montants sont arrêtés au {end}.
  comparedFrom: Les données sont comparées à partir du {start}.
  than:
    usual:
      more: "{difference} de plus que d’habitude"
      less: "{difference} de moins que d’habitude"
      same: Autant que d’habitude
    named:
      more: "{difference} de plus vs {earlier}"
      less: "{difference} de moins vs {earlier}"
      same: Inchangé vs {earlier}
    before:
      more: "{difference} de plus qu’avant"
      less: "{difference} de moins qu’avant"
      same: Autant qu’avant
    lastYear:
      more: "{difference} de plus qu’un an avant"
      less: "{difference} de moins qu’un an avant"
      same: Autant qu’un an avant
  byDate: "{comparison}, au {date}"
  now: Actuel
  before: Avant
  spent: Dépensé
  received: Reçu
  moved: Transféré
  summaryCount:
    expense: Dépenses
    income: Paiements
    transfer: Virements
  monthlyAverage: Moyenne par mois
  trend: Tendance
  trendNote:
    other: "{amount} par mois sur les {count} derniers mois"
  leftInBudget: Budget restant
  overBudget: Budget dépassé
  ofBudgetIn: sur {budgeted} ({period})
  stillDue: Reste à payer
  billsThisMonth:
    one: "{count} facture ce mois-ci"
    other: "{count} factures ce mois-ci"
  withoutSomeAccounts: hors certains comptes
  measure:
    total: Total
    count: Nombre
    average: Moyenne
    min: Minimum
    max: Maximum
    share: Part
  blankRows:
    one: « {field} » exclut {count} opération sans valeur pour ce champ.
    other: « {field} » exclut {count} opérations sans valeur pour ce champ.
  runningTotal: Cumul
  chartOf:
    expense: Graphique des dépenses par {groups}
    income: Graphique des paiements reçus par {groups}
    transfer: Graphique des virements par {groups}
  mean: "Moyenne : {mean}"
  rollingMean:
    day:
      other: Moyenne sur {count} jours
    week:
      other: Moyenne sur {count} semaines
    month:
      other: Moyenne sur {count} mois
    quarter:
      other: Moyenne sur {count} trimestres
    year:
      other: Moyenne sur {count} ans
  chartWithDates: "{chart}, {dates}"
  rowsTitle:
    expense: Dépenses
    income: Paiements reçus
    transfer: Virements
  rowNoun:
    expense:
      one: dépense
      other: dépenses
    income:
      one: paiement reçu
      other: paiements reçus
    transfer:
      one: virement
      other: virements
  limitedRowCount:
    expense:
      one: "{count} dépense sur {all}"
      other: "{count} dépenses sur {all}"
    income:
      one: "{count} paiement reçu sur {all}"
      other: "{count} paiements reçus sur {all}"
    transfer:
      one: "{count} virement sur {all}"
      other: "{count} virements sur {all}"
  firstRowsOnly: >-
    Voici les {shownCount} premières opérations sur {count}. La suite nécessite JavaScript.
  listAll: Tout afficher
  downloadCSV: Télécharger le CSV
  copyAsReport: Copier comme rapport
  nameBesideMerchant: Libellé d’origine
  inferredCategory: Déduite
  inferredCategories: Les catégories en italique ont été déduites.
  refund: Remboursement
  large: Élevé
  embeddedFiles: Pièces jointes
  flow:
    title: Où est allé l’argent
    description: "Diagramme : {income} de revenus et {spending} de dépenses"
    sources: Provenance
    uses: Destination
    otherIncome: Autres revenus
    refunds: "Remboursements : {category}"
    repaid: "Restitué : {category}"
    drawn: Pris sur l’épargne
  fromAmount: dès {lowest}
  uncategorizedRows:
    one: "{count} opération sans catégorie : {total}, soit {share} du total ({dates})."
    other: "{count} opérations sans catégorie : {total}, soit {share} du total ({dates})."
  allCategorized: Tout est catégorisé.
  howToCategorize: Pour catégoriser, lancez
  reviewCommand: expense-site review
  budget: Budget
  budgetsToWatch: Budgets à surveiller
  noBudgets: Aucun budget sur cette période.
  allBudgets: Tous les budgets
  monthlyBudgets: Budgets mensuels
  unbudgeted: Hors budget
  unbudgetedSpent: "{unbudgeted} de dépenses"
  inPeriod: en {period}
  amountLeft: Reste {left}
  amountOver: "{left} de trop"
  spentOfBudget: "{spent} sur {budgeted}"
  carriedOver: report de {carried}
  spendingTooFast: rythme trop élevé
  budgetBar: "Dépensé : {spent} sur {budgeted} ; le budget à ce jour est de {budgetedSoFar}"
  paceMark: Le repère indique ce que le budget permet à ce jour.
  leftForDays:
    one: pour encore {count} jour
    other: pour encore {count} jours, soit {amount} par jour
  daysToGo:
    one: à {count} jour de la fin
    other: à {count} jours de la fin
  budgetsOverlap: Certaines dépenses comptent dans deux budgets, mais une seule fois dans le total.
  noBalances: Ce site n’affiche aucun solde.
  balance: Solde
  netWorth: Patrimoine net
  owned: Avoirs
  owed: Dettes
  onDate: au {date}
  unknownBalance: Inconnu
  leftOutOfTotal: "Hors total, faute de valeur connue : {leftOut}."
  withoutAccounts: hors {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Épargne
    card: Carte
    loan: Prêt
    investment: Placement
    property: Bien
  chartOfBalance: Graphique du solde par {groups}
  forecast: Prévision
  noForecast: Une prévision nécessite quatre semaines de soldes connus.
  leftUntilPayday: Reste jusqu’à la paie
  afterBillsBefore: après les factures à payer avant le {date}
  balanceOnDate: Solde au {date}
  lowestOnDate: Au plus bas, le {date}
  expectedPayments: Paiements prévus
  chartOfForecast: Graphique du solde prévu par jour
  forecastAssumes:
    out:
      other: >-
        Pour {accounts}. La prévision suppose que les paiements récurrents continuent et que le
        reste représente une sortie de {amount} par jour, comme ces {count} dernières semaines.
    in:
      other: >-
        Pour {accounts}. La prévision suppose que les paiements récurrents continuent et que le
        reste représente une entrée de {amount} par jour, comme ces {count} dernières semaines.
  forecastBand: La zone ombrée indique la fourchette probable.
  lapse:
    gap:
      named: "{account} : il manque des opérations entre le {from} et le {to}."
      hidden: Il manque des opérations sur un compte entre le {from} et le {to}.
    earlyEnd:
      named: >-
        {account} : les données s’arrêtent le {from}, les chiffres suivants peuvent donc être
        sous-estimés.
      hidden: >-
        Les données d’un compte s’arrêtent le {from}, les chiffres suivants peuvent donc être
        sous-estimés.
  moreLapses:
    one: Il manque des opérations sur {count} autre période.
    other: Il manque des opérations sur {count} autres périodes.
  priceRises: Hausses de prix
  dueSoon: À payer dans les 30 prochains jours
  noRecurringPayments: Aucun paiement récurrent.
  yearlyCost: Par an
  monthlyCost: Par mois
  running: En cours
  stopped: Terminés
  interval:
    week: par semaine
    fortnight: toutes les deux semaines
    halfMonth: deux fois par mois
    fourWeeks: toutes les quatre semaines
    month: par mois
    quarter: par trimestre
    year: par an
  afterYearlyCost: par an
  afterPriceChange: depuis le {date}
  beforeVaryingPrice: environ
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Environ {price} {interval}
  nextPayment: prochain le {nextDate}
  priceRise: De {earlier} à {price} {interval}, depuis le {date}
  lastPaid:
    one: "{count} paiement, le {date}"
    other: "{count} paiements, le dernier le {date}"
  income: Revenus
  spending: Dépenses
  net: Net
  saved: Épargné
  shareSaved: "Épargne : {saved} des revenus"
  incomeAndSpending: Revenus et dépenses
  chartOfCashFlow: Graphique des revenus et des dépenses par {groups}
  filter:
    label: Filtrer cette page
    search: Rechercher
    from: Du
    to: Au
    sort: Trier
    reportOrder: Ordre du rapport
    newestFirst: Plus récents d’abord
    oldestFirst: Plus anciens d’abord
    highestFirst: Montant décroissant
    lowestFirst: Montant croissant
    more: Plus de filtres
    lookIn: Rechercher dans
    allFields: Tous les champs
    match: Critère
    contains: Contient
    beginsWith: Commence par
    atLeast: Minimum
    atMost: Maximum
    purpose: Usage
    anyPurpose: Tous
    categories: Catégories
    period: Période
    anyTime: Toutes les dates
    latestMonths:
      other: "{count} derniers mois"
    apply: Appliquer
    clear: Effacer
  textIgnoresFilter: Le filtre ne s’applique pas aux chiffres du texte de la page.
  blockIgnoresFilter: Le filtre ne s’applique pas ici.
  comparisonIgnoresFilter: Le filtre ne s’applique pas à la comparaison.
  notFound:
    title: Page introuvable
    text: L’adresse est peut-être erronée, ou la page a été déplacée.
    home: Aller à l’accueil
  locked:
    title: Page verrouillée
    heading: Cette page est verrouillée
    needsScript: Le déverrouillage nécessite JavaScript.
    passphrase: Phrase secrète
    remember: Mémoriser sur cet appareil
    fromDisk: >-
      Ouverte depuis le disque, chaque page redemande la phrase secrète, sauf si cette case est
      cochée. Dans ce cas, d’autres pages de ce disque pourraient lire la clé.
    unlock: Déverrouiller

pages:
  Accounts: Comptes
  Against the usual month: Par rapport au mois habituel
  All expenses: Toutes les dépenses
  All time: Tout l’historique
  Biggest changes: Principales variations
  Budget: Budget
  Business: Professionnel
  By month: Par mois
  By quarter: Par trimestre
  Cash flow: Trésorerie
  Categories: Catégories
  Expenses: Dépenses
  Income: Revenus
  Largest: Grosses dépenses
  Money: Finances
  Months: Mois
  Overview: Aperçu
  Payees: Bénéficiaires
  Planning: Planification
  Recent: Activité récente
  Recurring: Récurrents
  So far, against the usual month: À ce jour, par rapport au mois habituel
  Spending: Suivi des dépenses
  The hundred largest expenses.: Les cent plus grosses dépenses.
  The whole year: Toute l’année
  Top categories: Principales catégories
  Top payees: Principaux bénéficiaires
  Top payees in the latest twelve months: Principaux bénéficiaires des douze derniers mois
  Top payers: Principaux payeurs
  Twelve months: Douze mois
  Years: Années
  Payments to one name at a steady interval, found in the expenses themselves.:
    Paiements réguliers à un même bénéficiaire, repérés dans les dépenses.

script:
  loadingRows: Chargement des opérations…
  loadingOtherRows: Chargement des autres opérations…
  rowsDidNotLoad: >-
    Impossible de charger les opérations : le filtre est désactivé et les longues listes sont
    tronquées. Essayez de recharger la page.
  rowsShown: "Affichage : {count} sur {all}."
  showMore: Afficher plus
  noMatch:
    expense: Aucune dépense ne correspond à ce filtre.
    income: Aucun paiement reçu ne correspond à ce filtre.
    transfer: Aucun virement ne correspond à ce filtre.
  searchAnywhere:
    contains: Le texte contient « {text} »
    beginsWith: Le texte commence par « {text} »
  searchInField:
    contains: "{field} : contient « {text} »"
    beginsWith: "{field} : commence par « {text} »"
  narrowed:
    from: à partir du {date}
    to: jusqu’au {date}
    atLeast: au moins {amount}
    atMost: au plus {amount}
    either: "{first} ou {second}"
    business: professionnel
    personal: personnel
    only: "{field} : {values}"
    without: sauf {values}
  listing:
    group: "liste : {group}"
    upToGroup: "liste cumulée : {group}"
    block: liste des opérations d’un bloc
  searchForOthers: Utilisez la recherche pour trouver les autres.
  originalAmountColumn: original
  filteredTitle: "{title}, avec filtre"
  copied: Copié
  reportToCopy: Rapport à copier

unlock:
  unlocking: Déverrouillage…
  lock: Verrouiller
  wrongPassphrase: Phrase secrète incorrecte. Réessayez.
  damaged: >-
    Ce fichier est endommagé ou n’est pas la page prévue à cette adresse. Demandez qu’il soit
    republié.
  needsHTTPS: >-
    Les navigateurs ne peuvent pas déchiffrer une page reçue en simple HTTP. Ouvrez plutôt cette
    adresse avec https://.
