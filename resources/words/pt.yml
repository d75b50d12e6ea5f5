# Portuguese. en.yml explains the entries.

language: pt

plurals:
  one: "[01]"

common:
  total: Total
  business: Profissional
  personal: Pessoal
  "yes": Sim
  "no": Não
  missing:
    date: Sem data
    name: Desconhecido
    merchant: Desconhecido
    category: Sem categoria
    tags: Sem etiquetas
    any: Não indicado
  category:
    Groceries: Supermercado
    Eating out: Restaurantes
    Transport: Transportes
    Housing: Habitação
    Utilities: Contas da casa
    Health: Saúde
    Shopping: Compras
    Entertainment: Lazer
    Travel: Viagens
    Subscriptions: Assinaturas
    Insurance: Seguros
    Education: Educação
    Personal care: Cuidados pessoais
    Pets: Animais
    Gifts and charity: Presentes e doações
    Cash: Dinheiro
    Fees: Taxas
    Taxes: Impostos
  kindName:
    expense: despesa
    income: receita
    transfer: transferência
  rowCount:
    expense:
      one: "{count} despesa"
      other: "{count} despesas"
    income:
      one: "{count} recebimento"
      other: "{count} recebimentos"
    transfer:
      one: "{count} transferência"
      other: "{count} transferências"

theme:
  skipToContent: Ir para o conteúdo
  menu: Páginas
  mainPages: Páginas principais
  morePages: Mais
  breadcrumbs: Caminho de navegação
  neighbours: Anterior e seguinte
  subcategories: Subcategorias
  draft: Rascunho
  blankTitle: (em branco)
  allTime: todo o histórico
  details: Detalhes
  inFigures: Em números
  heading:
    id: ID
    date: Data
    amount: Valor
    name: Nome
    category: Categoria
    notes: Notas
    isBusiness: Profissional
    account: Conta
    tags: Etiquetas
    currency: Moeda
    originalAmount: Valor original
    kind: Tipo
    merchant: Comerciante
    inferred: Inferido
    day: Dia
    week: Semana
    month: Mês
    quarter: Trimestre
    year: Ano
    weekday: Dia da semana
    monthOfYear: Mês
  afterBy:
    id: ID
    amount: valor
    name: nome
    category: categoria
    notes: nota
    isBusiness: uso
    account: conta
    tags: etiqueta
    currency: moeda
    originalAmount: valor original
    kind: tipo
    merchant: comerciante
    inferred: dado inferido
    day: dia
    week: semana
    month: mês
    quarter: trimestre
    year: ano
    weekday: dia da semana
    monthOfYear: mês
  byGroups: Por {groups}
  measureByGroups: "{measure} por {groups}"
  twoGroups: "{first} e {second}"
  quarter: T{number}
  quarterOfYear: T{number} {year}
  otherGroups: Outros
  otherGroupsBesideOther: Todo o resto
  noSubcategory: Sem subcategoria
  groupsOverlap: >-
    Há sobreposição entre estes grupos, pois uma transação pode ter várias etiquetas. O total conta
    cada transação uma só vez.
  empty:
    expense:
      ever: Sem despesas.
      period: Sem despesas neste período.
      week: Sem despesas nesta semana.
      month: Sem despesas neste mês.
      quarter: Sem despesas neste trimestre.
      year: Sem despesas neste ano.
    income:
      ever: Sem receitas.
      period: Sem receitas neste período.
      week: Sem receitas nesta semana.
      month: Sem receitas neste mês.
      quarter: Sem receitas neste trimestre.
      year: Sem receitas neste ano.
    transfer:
      ever: Sem transferências.
      period: Sem transferências neste período.
      week: Sem transferências nesta semana.
      month: Sem transferências neste mês.
      quarter: Sem transferências neste trimestre.
      year: Sem transferências neste ano.
  siteTitle: Despesas
  usual: Habitual
  periodBefore: Período anterior
  yearBefore: Um ano antes
  change: Variação
  earlierMeasure: "{earlier}, {measure}"
  more: a mais
  less: a menos
  nothingToCompare: Ainda não há dados para comparar.
  comparedWith: "Período de comparação: {dates}."
  usualIs: O habitual é a média do período {dates}.
  countedUpTo: Ambos os valores são calculados até {end}.
  comparedFrom: Os dados são comparados a partir de {start}.
  than:
    usual:
      more: "{difference} acima do habitual"
      less: "{difference} abaixo do habitual"
      same: Igual ao habitual
    named:
      more: "{difference} a mais do que em {earlier}"
      less: "{difference} a menos do que em {earlier}"
      same: O mesmo que em {earlier}
    before:
      more: "{difference} a mais do que antes"
      less: "{difference} a menos do que antes"
      same: O mesmo que antes
    lastYear:
      more: "{difference} a mais do que um ano antes"
      less: "{difference} a menos do que um ano antes"
      same: O mesmo que um ano antes
  byDate: "{comparison}, até {date}"
  now: Agora
  before: Antes
  spent: Gasto
  received: Recebido
  moved: Transferido
  summaryCount:
    expense: Despesas
    income: Recebimentos
    transfer: Transferências
  monthlyAverage: Média mensal
  trend: Tendência
  trendNote:
    other: "{amount} por mês nos últimos {count} meses"
  leftInBudget: Disponível
  overBudget: Excedido
  ofBudgetIn: orçamento de {budgeted} ({period})
  stillDue: A pagar
  billsThisMonth:
    one: "{count} conta neste mês"
    other: "{count} contas neste mês"
  withoutSomeAccounts: sem algumas contas
  measure:
    total: Total
    count: Número
    average: Média
    min: Mínimo
    max: Máximo
    share: Proporção
  blankRows:
    one: “{field}” exclui {count} transação com esse campo vazio.
    other: “{field}” exclui {count} transações com esse campo vazio.
  runningTotal: Total acumulado
  chartOf:
    expense: Gráfico de despesas por {groups}
    income: Gráfico de recebimentos por {groups}
    transfer: Gráfico de transferências por {groups}
  mean: "Média: {mean}"
  rollingMean:
    day:
      other: Média de {count} dias
    week:
      other: Média de {count} semanas
    month:
      other: Média de {count} meses
    quarter:
      other: Média de {count} trimestres
    year:
      other: Média de {count} anos
  chartWithDates: "{chart}, {dates}"
  rowsTitle:
    expense: Despesas
    income: Recebimentos
    transfer: Transferências
  rowNoun:
    expense:
      one: despesa
      other: despesas
    income:
      one: recebimento
      other: recebimentos
    transfer:
      one: transferência
      other: transferências
  limitedRowCount:
    expense:
      one: "{count} despesa de {all}"
      other: "{count} despesas de {all}"
    income:
      one: "{count} recebimento de {all}"
      other: "{count} recebimentos de {all}"
    transfer:
      one: "{count} transferência de {all}"
      other: "{count} transferências de {all}"
  firstRowsOnly: >-
    Estas são as primeiras {shownCount} transações de {count}. As restantes requerem JavaScript.
  listAll: Ver tudo
  downloadCSV: Exportar CSV
  copyAsReport: Copiar como relatório
  nameBesideMerchant: Texto original
  inferredCategory: Inferida
  inferredCategories: As categorias em itálico foram inferidas.
  refund: Reembolso
  large: Elevado
  embeddedFiles: Anexos
  flow:
    title: Para onde foi o dinheiro
    description: "Diagrama: {income} de receitas e {spending} de despesas"
    sources: Origem
    uses: Destino
    otherIncome: Outras receitas
    refunds: "Reembolsos: {category}"
    repaid: "Devolvido: {category}"
    drawn: Da poupança
  fromAmount: a partir de {lowest}
  uncategorizedRows:
    one: "{count} transação sem categoria: {total}, ou {share} do total ({dates})."
    other: "{count} transações sem categoria: {total}, ou {share} do total ({dates})."
  allCategorized: Tudo tem categoria.
  howToCategorize: Para categorizar, execute
  reviewCommand: expense-site review
  budget: Orçamento
  budgetsToWatch: Orçamentos a acompanhar
  noBudgets: Sem orçamentos neste período.
  allBudgets: Todos os orçamentos
  monthlyBudgets: Orçamentos mensais
  unbudgeted: Sem orçamento
  unbudgetedSpent: "{unbudgeted} em despesas"
  inPeriod: em {period}
  amountLeft: "Disponível: {left}"
  amountOver: "{left} a mais"
  spentOfBudget: "{spent} de {budgeted}"
  carriedOver: saldo anterior de {carried}
  spendingTooFast: ritmo muito alto
  budgetBar: "Gasto: {spent} de {budgeted}; o orçamento até hoje é de {budgetedSoFar}"
  paceMark: A marca indica o que o orçamento permite até hoje.
  leftForDays:
    one: para mais {count} dia
    other: para mais {count} dias, {amount} por dia
  daysToGo:
    one: a {count} dia do fim
    other: a {count} dias do fim
  budgetsOverlap: Algumas despesas contam em dois orçamentos, mas só uma vez no total.
  noBalances: Este site não mostra saldos.
  balance: Saldo
  netWorth: Valor líquido
  owned: Ativos
  owed: Dívidas
  onDate: em {date}
  unknownBalance: Desconhecido
  leftOutOfTotal: "Fora do total, por não ter valor conhecido: {leftOut}."
  withoutAccounts: sem {leftOut}
  listSeparator: ", "
  accountInDatabase: "{account} ({database})"
  accountType:
    savings: Poupança
    card: Cartão
    loan: Empréstimo
    investment: Investimento
    property: Propriedade
  chartOfBalance: Gráfico do saldo por {groups}
  forecast: Previsão
  noForecast: Uma previsão requer quatro semanas de saldos conhecidos.
  leftUntilPayday: Disponível até receber
  afterBillsBefore: após as contas a pagar antes de {date}
  balanceOnDate: Saldo em {date}
  lowestOnDate: Mínimo, em {date}
  expectedPayments: Pagamentos previstos
  chartOfForecast: Gráfico do saldo previsto por dia
  forecastAssumes:
    out:
      other: >-
        Para {accounts}. A previsão supõe que os pagamentos recorrentes continuam e que o resto
        representa uma saída de {amount} por dia, como nas últimas {count} semanas.
    in:
      other: >-
        Para {accounts}. A previsão supõe que os pagamentos recorrentes continuam e que o resto
        representa uma entrada de {amount} por dia, como nas últimas {count} semanas.
  forecastBand: A faixa sombreada indica o intervalo provável.
  lapse:
    gap:
      named: "{account}: faltam transações entre {from} e {to}."
      hidden: Faltam transações em uma conta entre {from} e {to}.
    earlyEnd:
      named: >-
        {account}: os dados terminam em {from}, por isso os valores posteriores podem estar abaixo
        do real.
      hidden: >-
        Os dados de uma conta terminam em {from}, por isso os valores posteriores podem estar abaixo
        do real.
  moreLapses:
    one: Faltam transações em mais {count} período.
    other: Faltam transações em mais {count} períodos.
  priceRises: Aumentos de preço
  dueSoon: A pagar nos próximos 30 dias
  noRecurringPayments: Sem pagamentos recorrentes.
  yearlyCost: Por ano
  monthlyCost: Por mês
  running: Em curso
  stopped: Terminados
  interval:
    week: por semana
    fortnight: a cada duas semanas
    halfMonth: duas vezes por mês
    fourWeeks: a cada quatro semanas
    month: por mês
    quarter: por trimestre
    year: por ano
  afterYearlyCost: por ano
  afterPriceChange: desde {date}
  beforeVaryingPrice: cerca de
  priceAtInterval: "{price} {interval}"
  varyingPriceAtInterval: Cerca de {price} {interval}
  nextPayment: próximo em {nextDate}
  priceRise: De {earlier} para {price} {interval}, desde {date}
  lastPaid:
    one: "{count} pagamento, em {date}"
    other: "{count} pagamentos, o último em {date}"
  income: Receitas
  spending: Despesas
  net: Resultado
  saved: Poupado
  shareSaved: "Poupança: {saved} das receitas"
  incomeAndSpending: Receitas e despesas
  chartOfCashFlow: Gráfico de receitas e despesas por {groups}
  filter:
    label: Filtrar esta página
    search: Pesquisar
    from: De
    to: Até
    sort: Ordenar
    reportOrder: Como no relatório
    newestFirst: Mais recentes primeiro
    oldestFirst: Mais antigos primeiro
    highestFirst: Maior valor primeiro
    lowestFirst: Menor valor primeiro
    more: Mais filtros
    lookIn: Pesquisar em
    allFields: Todos os campos
    match: Critério
    contains: Contém
    beginsWith: Começa com
    atLeast: Mínimo
    atMost: Máximo
    purpose: Uso
    anyPurpose: Todos
    categories: Categorias
    period: Período
    anyTime: Qualquer data
    latestMonths:
      other: Últimos {count} meses
    apply: Aplicar
    clear: Limpar
  textIgnoresFilter: O filtro não se aplica aos números no texto da página.
  blockIgnoresFilter: O filtro não se aplica aqui.
  comparisonIgnoresFilter: O filtro não se aplica à comparação.
  notFound:
    title: Página não encontrada
    text: O endereço pode estar errado, ou a página pode ter sido movida.
    home: Ir para a página inicial
  locked:
    title: Página bloqueada
    heading: Esta página está bloqueada
    needsScript: O desbloqueio requer JavaScript.
    passphrase: Frase secreta
    remember: Memorizar neste dispositivo
    fromDisk: >-
      Aberta a partir do disco, cada página volta a pedir a frase secreta, a menos que esta opção
      esteja marcada. Nesse caso, outras páginas neste disco poderão ler a chave.
    unlock: Desbloquear

pages:
  Accounts: Contas
  Against the usual month: Em relação ao mês habitual
  All expenses: Todas as despesas
  All time: Todo o histórico
  Biggest changes: Maiores variações
  Budget: Orçamento
  Business: Profissional
  By month: Por mês
  By quarter: Por trimestre
  Cash flow: Fluxo de caixa
  Categories: Categorias
  Expenses: Despesas
  Income: Receitas
  Largest: Maiores despesas
  Money: Finanças
  Months: Meses
  Overview: Resumo
  Payees: Beneficiários
  Planning: Planos
  Recent: Recentes
  Recurring: Recorrentes
  So far, against the usual month: Até agora, em relação ao mês habitual
  Spending: Gastos
  The hundred largest expenses.: As cem maiores despesas.
  The whole year: Todo o ano
  Top categories: Principais categorias
  Top payees: Principais beneficiários
  Top payees in the latest twelve months: Principais beneficiários dos últimos doze meses
  Top payers: Principais pagadores
  Twelve months: Doze meses
  Years: Anos
  Payments to one name at a steady interval, found in the expenses themselves.:
    Pagamentos regulares a um mesmo beneficiário, identificados nas próprias despesas.

script:
  loadingRows: Carregamento das transações…
  loadingOtherRows: Carregamento das outras transações…
  rowsDidNotLoad: >-
    Não foi possível carregar as transações: o filtro está desativado e as listas longas ficam
    incompletas. Tente recarregar a página.
  rowsShown: "Na lista: {count} de {all}."
  showMore: Mostrar mais
  noMatch:
    expense: Nenhuma despesa corresponde a este filtro.
    income: Nenhum recebimento corresponde a este filtro.
    transfer: Nenhuma transferência corresponde a este filtro.
  searchAnywhere:
    contains: O texto contém “{text}”
    beginsWith: O texto começa com “{text}”
  searchInField:
    contains: "{field}: contém “{text}”"
    beginsWith: "{field}: começa com “{text}”"
  narrowed:
    from: desde {date}
    to: até {date}
    atLeast: no mínimo {amount}
    atMost: no máximo {amount}
    either: "{first} ou {second}"
    business: profissional
    personal: pessoal
    only: "{field}: {values}"
    without: exceto {values}
  listing:
    group: "lista: {group}"
    upToGroup: lista até {group}
    block: lista das transações de um bloco
  searchForOthers: Pesquise para encontrar os outros.
  originalAmountColumn: original
  filteredTitle: "{title}, com filtro"
  copied: Copiado
  reportToCopy: Relatório para copiar

unlock:
  unlocking: Desbloqueio em curso…
  lock: Bloquear
  wrongPassphrase: Frase secreta incorreta. Tente novamente.
  damaged: >-
    Este conteúdo está danificado ou não é a página que corresponde a este endereço. Peça que seja
    publicado novamente.
  needsHTTPS: >-
    Os navegadores não conseguem decifrar uma página recebida por HTTP simples. Abra este endereço
    com https://.
