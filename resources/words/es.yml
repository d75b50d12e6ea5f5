# Spanish. en.yml explains the entries.

language: es

plurals:
  one: "1"

common:
  total: Total
  business: Profesional
  personal: Personal
  "yes": Sí
  "no": "No"
  missing:
    date: Sin fecha
    name: Desconocido
    merchant: Desconocido
    category: Sin categoría
    tags: Sin etiquetas
    any: Sin valor
  category:
    Groceries: Supermercado
    Eating out: Restaurantes
    Transport: Transporte
    Housing: Vivienda
    Utilities: Suministros
    Health: Salud
    Shopping: Compras
    Entertainment: Ocio
    Travel: Viajes
    Subscriptions: Suscripciones
    Insurance: Seguros
    Education: Educación
    Personal care: Cuidado personal
    Pets: Mascotas
    Gifts and charity: Regalos y donaciones
    Cash: Efectivo
    Fees: Comisiones
    Taxes: Impuestos
  kindName:
    expense: gasto
    income: ingreso
    transfer: transferencia
  rowCount:
    expense:
      one: "{count} gasto"
      other: "{count} gastos"
    income:
      one: "{count} ingreso"
      other: "{count} ingresos"
    transfer:
      one: "{count} transferencia"
      other: "{count} transferencias"

theme:
  skipToContent: Saltar al contenido
  menu: Páginas
  mainPages: Páginas principales
  morePages: Más
  breadcrumbs: Ruta de navegación
  neighbours: Anterior y siguiente
  subcategories: Subcategorías
  draft: Borrador
  blankTitle: (en blanco)
  allTime: todo el historial
  details: Detalles
  inFigures: En cifras
  heading:
    id: ID
    date: Fecha
    amount: Importe
    name: Nombre
    category: Categoría
    notes: Notas
    isBusiness: Profesional
    account: Cuenta
    tags: Etiquetas
    currency: Moneda
    originalAmount: Importe original
    kind: Tipo
    merchant: Comercio
    inferred: Deducido
    day: Día
    week: Semana
    month: Mes
    quarter: Trimestre
    year: Año
    weekday: Día de la semana
    monthOfYear: Mes
  afterBy:
    id: ID
    amount: importe
    name: nombre
    category: categoría
    notes: nota
    isBusiness: uso
    account: cuenta
    tags: etiqueta
    currency: moneda
    originalAmount: importe original
    kind: tipo
    merchant: comercio
    inferred: dato deducido
    day: día
    week: semana
    month: mes
    quarter: trimestre
    year: año
    weekday: día de la semana
    monthOfYear: mes
  byGroups: Por {groups}
  measureByGroups: "{measure} por {groups}"
  twoGroups: "{first} y por {second}"
  quarter: T{number}
  quarterOfYear: T{number} {year}
  otherGroups: Otros
  otherGroupsBesideOther: Todo lo demás
  noSubcategory: Sin subcategoría
  groupsOverlap: >-
    Estos grupos se solapan, ya que un movimiento puede tener varias etiquetas. El total cuenta cada
    movimiento una sola vez.
  empty:
    expense:
      ever: No hay gastos.
      period: No hay gastos en este periodo.
      week: No hay gastos esta semana.
      month: No hay gastos este mes.
      quarter: No hay gastos este trimestre.
      year: No hay gastos este año.
    income:
      ever: No hay ingresos.
      period: No hay ingresos en este periodo.
      week: No hay ingresos esta semana.
      month: No hay ingresos este mes.
      quarter: No hay ingresos este trimestre.
      year: No hay ingresos este año.
    transfer:
      ever: No hay transferencias.
      period: No hay transferencias en este periodo.
      week: No hay transferencias esta semana.
      month: No hay transferencias este mes.
      quarter: No hay transferencias este trimestre.
      year: No hay transferencias este año.
  siteTitle: Gastos
  usual: Habitual
  periodBefore: Periodo anterior
  yearBefore: Un año antes
  change: Variación
  earlierMeasure: "{earlier}, {measure}"
  more: más
  less: menos
  nothingToCompare: Aún no hay nada con qué comparar.
  comparedWith: "Periodo de comparación: {dates}."
  usualIs: Lo habitual es la media del periodo {dates}.
  countedUpTo: Ambos importes se calculan hasta el {end}.
  comparedFrom: Los datos se comparan a partir del {start}.
  than:
    usual:
      more: "{difference} más de lo habitual"
      less: "{difference} menos de lo habitual"
      same: Igual que de costumbre
    named:
      more: "{difference} más que en {earlier}"
      less: "{difference} menos que en {earlier}"
      same: Igual que en {earlier}
    before:
      more: "{difference} más que antes"
      less: "{difference} menos que antes"
      same: Igual que antes
    lastYear:
      more: "{difference} más que un año antes"
      less: "{difference} menos que un año antes"
      same: Igual que un año antes
  byDate: "{comparison}, hasta el {date}"
  now: Ahora
  before: Antes
  spent: Gastado
  received: Recibido
  moved: Transferido
  summaryCount:
    expense: Gastos
    income: Ingresos
    transfer: Transferencias
  monthlyAverage: Media mensual
  trend: Tendencia
  trendNote:
    other: "{amount} al mes en los últimos {count} meses"
  leftInBudget: Disponible
  overBudget: Excedido
  ofBudgetIn: presupuesto de {budgeted} ({period})
  stillDue: Por pagar
  billsThisMonth:
    one: "{count} factura este mes"
    other: "{count} facturas este mes"
  withoutSomeAccounts: sin algunas cuentas
  measure:
    total: Total
    count: Número
    average: Media
    min: Mínimo
    max: Máximo
    share: Proporción
  blankRows:
    one: «{field}» excluye {count} movimiento sin valor en ese campo.
    other: «{field}» excluye {count} movimientos sin valor en ese campo.
  runningTotal: Total acumulado
  chartOf:
    expense: Gráfico de gastos por {groups}
    income: Gráfico de ingresos por {groups}
    transfer: Gráfico de transferencias por {groups}
  mean: "Media: {mean}"
  rollingMean:
    day:
      other: Media de {count} días
    week:
      other: Media de {count} semanas
    month:
      other: Media de {count} meses
    quarter:
      other: Media de {count} trimestres
    year:
      other: Media de {count} años
  chartWithDates: "{chart}, {dates}"
  rowsTitle:
    expense: Gastos
    income: Ingresos
    transfer: Transferencias
  rowNoun:
    expense:
      one: gasto
      other: gastos
    income:
      one: ingreso
      other: ingresos
    transfer:
      one: transferencia
      other: transferencias
  limitedRowCount:
    expense:
      one: "{count} gasto de {all}"
      other: "{count} gastos de {all}"
    income:
      one: "{count} ingreso de {all}"
      other: "{count} ingresos de {all}"
    transfer:
      one: "{count} transferencia de {all}"
      other: "{count} transferencias de {all}"
  firstRowsOnly: >-
    Estos son los primeros {shownCount} movimientos de {count}. El resto requiere JavaScript.
  listAll: Ver todo
  downloadCSV: Descargar CSV
  copyAsReport: Copiar como informe
  nameBesideMerchant: Texto original
  inferredCategory: Deducida
  inferredCategories: Las categorías en cursiva se han deducido.
  refund: Reembolso
  large: Elevado
  embeddedFiles: Archivos adjuntos
  flow:
    title: Adónde fue el dinero
    description: "Diagrama: {income} de ingresos y {spending} de gastos"
    sources: Origen
    uses: Destino
    otherIncome: Otros ingresos
    refunds: "Reembolsos: {category}"
    repaid: "Devuelto: {category}"
    drawn: De los ahorros
  fromAmount: desde {lowest}
  uncategorizedRows:
    one: "{count} movimiento sin categoría: {total}, el {share} del total ({dates})."
    other: "{count} movimientos sin categoría: {total}, el {share} del total ({dates})."
  allCategorized: Todo tiene categoría.
  howToCategorize: Para categorizar, ejecuta
  reviewCommand: expense-site review
  budget: Presupuesto
  budgetsToWatch: Presupuestos que vigilar
  noBudgets: No hay presupuestos en este periodo.
  allBudgets: Todos los presupuestos
  monthlyBudgets: Presupuestos mensuales
  unbudgeted: Sin presupuesto
  unbudgetedSpent: "{unbudgeted} en gastos"
  inPeriod: en {period}
  amountLeft: "Disponible: {left}"
  amountOver: "{left} de más"
  spentOfBudget: "{spent} de {budgeted}"
  carriedOver: remanente de {carried}
  spendingTooFast: ritmo demasiado alto
  budgetBar: "Gastado: {spent} de {budgeted}; el presupuesto hasta hoy es de {budgetedSoFar}"
  paceMark: La marca indica lo que permite el presupuesto hasta hoy.
  leftForDays:
    one: para {count} día más
    other: para {count} días más, {amount} al día
  daysToGo:
    one: a falta de {count} día
    other: a falta de {count} días
  budgetsOverlap: Algunos gastos cuentan en dos presupuestos, pero solo una vez en el total.
  noBalances: Este sitio no muestra saldos.
  balance: Saldo
  netWorth: Patrimonio neto
  owned: Activos
  owed: Deudas
  onDate: a {date}
  unknownBalance: Desconocido
  leftOutOfTotal: "Fuera del total, por desconocerse su valor: {leftOut}."
  withoutAccounts: sin {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Ahorro
    card: Tarjeta
    loan: Préstamo
    investment: Inversión
    property: Propiedad
  chartOfBalance: Gráfico del saldo por {groups}
  forecast: Previsión
  noForecast: Una previsión requiere cuatro semanas de saldos conocidos.
  leftUntilPayday: Disponible hasta cobrar
  afterBillsBefore: tras las facturas que vencen antes del {date}
  balanceOnDate: Saldo a {date}
  lowestOnDate: Mínimo, el {date}
  expectedPayments: Pagos previstos
  chartOfForecast: Gráfico del saldo previsto por día
  forecastAssumes:
    out:
      other: >-
        Para {accounts}. Se supone que los pagos recurrentes continúan y que el resto representa una
        salida de {amount} al día, como en las últimas {count} semanas.
    in:
      other: >-
        Para {accounts}. Se supone que los pagos recurrentes continúan y que el resto representa una
        entrada de {amount} al día, como en las últimas {count} semanas.
  forecastBand: La franja sombreada indica el rango probable.
  lapse:
    gap:
      named: "{account}: faltan movimientos entre el {from} y el {to}."
      hidden: Faltan movimientos en una cuenta entre el {from} y el {to}.
    earlyEnd:
      named: >-
        {account}: los datos terminan el {from}, así que las cifras posteriores pueden ser demasiado
        bajas.
      hidden: >-
        Los datos de una cuenta terminan el {from}, así que las cifras posteriores pueden ser
        demasiado bajas.
  moreLapses:
    one: Faltan movimientos en {count} periodo más.
    other: Faltan movimientos en {count} periodos más.
  priceRises: Subidas de precio
  dueSoon: Por pagar en los próximos 30 días
  noRecurringPayments: No hay pagos recurrentes.
  yearlyCost: Al año
  monthlyCost: Al mes
  running: En curso
  stopped: Finalizados
  interval:
    week: a la semana
    fortnight: cada dos semanas
    halfMonth: dos veces al mes
    fourWeeks: cada cuatro semanas
    month: al mes
    quarter: al trimestre
    year: al año
  afterYearlyCost: al año
  afterPriceChange: desde el {date}
  beforeVaryingPrice: aprox.
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Aprox. {price} {interval}
  nextPayment: próximo el {nextDate}
  priceRise: De {earlier} a {price} {interval}, desde el {date}
  lastPaid:
    one: "{count} pago, el {date}"
    other: "{count} pagos, el último el {date}"
  income: Ingresos
  spending: Gastos
  net: Neto
  saved: Ahorrado
  shareSaved: "Ahorro: {saved} de los ingresos"
  incomeAndSpending: Ingresos y gastos
  chartOfCashFlow: Gráfico de ingresos y gastos por {groups}
  filter:
    label: Filtrar esta página
    search: Buscar
    from: Desde
    to: Hasta
    sort: Ordenar
    reportOrder: Como en el informe
    newestFirst: Más recientes primero
    oldestFirst: Más antiguos primero
    highestFirst: Mayor importe primero
    lowestFirst: Menor importe primero
    more: Más filtros
    lookIn: Buscar en
    allFields: Todos los campos
    match: Criterio
    contains: Contiene
    beginsWith: Empieza por
    atLeast: Mínimo
    atMost: Máximo
    purpose: Uso
    anyPurpose: Todos
    categories: Categorías
    period: Periodo
    anyTime: Cualquier fecha
    latestMonths:
      other: Últimos {count} meses
    apply: Aplicar
    clear: Borrar
  textIgnoresFilter: El filtro no se aplica a las cifras del texto de la página.
  blockIgnoresFilter: El filtro no se aplica aquí.
  comparisonIgnoresFilter: El filtro no se aplica a la comparación.
  notFound:
    title: Página no encontrada
    text: Puede que la dirección esté mal escrita o que la página se haya movido.
    home: Ir al inicio
  locked:
    title: Página bloqueada
    heading: Esta página está bloqueada
    needsScript: Para desbloquearla se necesita JavaScript.
    passphrase: Frase secreta
    remember: Recordar en este dispositivo
    fromDisk: >-
      Al abrirse desde el disco, cada página vuelve a pedir la frase secreta, salvo que se marque
      esta casilla. Si se marca, otras páginas de este disco podrían leer la clave.
    unlock: Desbloquear

pages:
  Accounts: Cuentas
  Against the usual month: Frente al mes habitual
  All expenses: Todos los gastos
  All time: Todo el historial
  Biggest changes: Mayores variaciones
  Budget: Presupuesto
  Business: Profesional
  By month: Por mes
  By quarter: Por trimestre
  Cash flow: Flujo de caja
  Categories: Categorías
  Expenses: Gastos
  Income: Ingresos
  Largest: Mayores gastos
  Money: Finanzas
  Months: Meses
  Overview: Resumen
  Payees: Beneficiarios
  Planning: Planificación
  Recent: Recientes
  Recurring: Recurrentes
  So far, against the usual month: Hasta ahora, frente al mes habitual
  Spending: Análisis de gastos
  The hundred largest expenses.: Los cien mayores gastos.
  The whole year: Todo el año
  Top categories: Principales categorías
  Top payees: Principales beneficiarios
  Top payees in the latest twelve months: Principales beneficiarios de los últimos doce meses
  Top payers: Principales pagadores
  Twelve months: Doce meses
  Years: Años
  Payments to one name at a steady interval, found in the expenses themselves.:
    Pagos periódicos a un mismo beneficiario, detectados en los propios gastos.

script:
  loadingRows: Cargando los movimientos…
  loadingOtherRows: Cargando los demás movimientos…
  rowsDidNotLoad: >-
    No se pudieron cargar los movimientos: el filtro está desactivado y las listas largas quedan
    incompletas. Prueba a recargar la página.
  rowsShown: Mostrando {count} de {all}.
  showMore: Mostrar más
  noMatch:
    expense: Ningún gasto coincide con este filtro.
    income: Ningún ingreso coincide con este filtro.
    transfer: Ninguna transferencia coincide con este filtro.
  searchAnywhere:
    contains: El texto contiene «{text}»
    beginsWith: El texto empieza por «{text}»
  searchInField:
    contains: "{field}: contiene «{text}»"
    beginsWith: "{field}: empieza por «{text}»"
  narrowed:
    from: desde el {date}
    to: hasta el {date}
    atLeast: como mínimo {amount}
    atMost: como máximo {amount}
    either: "{first} o bien {second}"
    business: profesional
    personal: personal
    only: "{field}: {values}"
    without: excepto {values}
  listing:
    group: "lista: {group}"
    upToGroup: "lista acumulada: {group}"
    block: lista de los movimientos de un bloque
  searchForOthers: Usa la búsqueda para encontrar el resto.
  originalAmountColumn: original
  filteredTitle: "{title}, con filtro"
  copied: Copiado
  reportToCopy: Informe para copiar

unlock:
  unlocking: Desbloqueando…
  lock: Bloquear
  wrongPassphrase: Frase secreta incorrecta. Inténtalo de nuevo.
  damaged: >-
    Este archivo está dañado o no es la página que corresponde a esta dirección. Pide que se vuelva
    a publicar.
  needsHTTPS: >-
    Los navegadores no pueden descifrar una página recibida por HTTP simple. Abre esta dirección con
    https://.
