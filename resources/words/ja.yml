# Japanese. en.yml explains the entries.

language: ja

plurals: {}

common:
  total: 合計
  business: 事業用
  personal: 個人用
  "yes": はい
  "no": いいえ
  missing:
    date: 日付なし
    name: 不明
    merchant: 不明
    category: 未分類
    tags: タグなし
    any: なし
  category:
    Groceries: 食料品
    Eating out: 外食
    Transport: 交通費
    Housing: 住居費
    Utilities: 水道・光熱費
    Health: 健康・医療
    Shopping: 買い物
    Entertainment: 趣味・娯楽
    Travel: 旅行
    Subscriptions: サブスク
    Insurance: 保険
    Education: 教育
    Personal care: 美容
    Pets: ペット
    Gifts and charity: 贈り物・寄付
    Cash: 現金
    Fees: 手数料
    Taxes: 税金
  kindName: {expense: 支出, income: 収入, transfer: 振替}
  rowCount:
    expense: {other: "支出{count}件"}
    income: {other: "収入{count}件"}
    transfer: {other: "振替{count}件"}

theme:
  skipToContent: 本文へ移動
  menu: ページ一覧
  mainPages: 主なページ
  morePages: その他
  breadcrumbs: パンくずリスト
  neighbours: 前後のページ
  subcategories: サブカテゴリ
  draft: 下書き
  blankTitle: （空欄）
  allTime: 全期間
  details: 詳細
  inFigures: 数値で見る

  heading:
    id: ID
    date: 日付
    amount: 金額
    name: 内容
    category: カテゴリ
    notes: メモ
    isBusiness: 事業用
    account: 口座
    tags: タグ
    currency: 通貨
    originalAmount: 元の金額
    kind: 種類
    merchant: 取引先
    inferred: 推定
    day: 日
    week: 週
    month: 月
    quarter: 四半期
    year: 年
    weekday: 曜日
    monthOfYear: 月
  afterBy:
    id: ID
    amount: 金額
    name: 内容
    category: カテゴリ
    notes: メモ
    isBusiness: 用途
    account: 口座
    tags: タグ
    currency: 通貨
    originalAmount: 元の金額
    kind: 種類
    merchant: 取引先
    inferred: 推定項目
    day: 日
    week: 週
    month: 月
    quarter: 四半期
    year: 年
    weekday: 曜日
    monthOfYear: 月
  byGroups: "{groups}別"
  measureByGroups: "{groups}別の{measure}"
  twoGroups: "{first}・{second}"

  quarter: Q{number}
  quarterOfYear: "{year} Q{number}"
  otherGroups: その他
  otherGroupsBesideOther: 残りすべて
  noSubcategory: サブカテゴリなし
  groupsOverlap: >-
    明細には複数のタグを付けられるため、グループは重複します。合計では各明細を1回だけ数えます。

  empty:
    expense:
      ever: 支出はありません。
      period: この期間の支出はありません。
      week: この週の支出はありません。
      month: この月の支出はありません。
      quarter: この四半期の支出はありません。
      year: この年の支出はありません。
    income:
      ever: 収入はありません。
      period: この期間の収入はありません。
      week: この週の収入はありません。
      month: この月の収入はありません。
      quarter: この四半期の収入はありません。
      year: この年の収入はありません。
    transfer:
      ever: 振替はありません。
      period: この期間の振替はありません。
      week: この週の振替はありません。
      month: この月の振替はありません。
      quarter: この四半期の振替はありません。
      year: この年の振替はありません。

  siteTitle: 家計簿

  usual: 通常
  periodBefore: 前の期間
  yearBefore: 前年同期
  change: 増減
  earlierMeasure: "{measure}（{earlier}）"
  more: 多い
  less: 少ない
  nothingToCompare: 比較できるデータはまだありません。
  comparedWith: "{dates}との比較です。"
  usualIs: 「通常」は{dates}の平均です。
  countedUpTo: どちらも{end}までの集計です。
  comparedFrom: "{start}以降のデータを比較しています。"
  than:
    usual:
      more: 通常より{difference}多い
      less: 通常より{difference}少ない
      same: 通常と同じ
    named:
      more: "{earlier}より{difference}多い"
      less: "{earlier}より{difference}少ない"
      same: "{earlier}と同じ"
    before:
      more: 前の期間より{difference}多い
      less: 前の期間より{difference}少ない
      same: 前の期間と同じ
    lastYear:
      more: 前年同期より{difference}多い
      less: 前年同期より{difference}少ない
      same: 前年同期と同じ
  byDate: "{comparison}（{date}時点）"
  now: 今回
  before: 前回

  spent: 支出
  received: 収入
  moved: 振替
  summaryCount: {expense: 支出件数, income: 収入件数, transfer: 振替件数}
  monthlyAverage: 月平均
  trend: 傾向
  trendNote: {other: "直近{count}か月は月平均{amount}"}
  leftInBudget: 予算残額
  overBudget: 予算超過
  ofBudgetIn: "{period}の予算は{budgeted}"
  stillDue: 支払予定
  billsThisMonth: {other: "今月あと{count}件"}
  withoutSomeAccounts: 一部の口座を除く

  measure:
    total: 合計
    count: 件数
    average: 平均
    min: 最小
    max: 最大
    share: 割合
  blankRows:
    other: 「{field}」には、値のない明細{count}件を含みません。

  runningTotal: 累計
  chartOf:
    expense: "{groups}別の支出のグラフ"
    income: "{groups}別の収入のグラフ"
    transfer: "{groups}別の振替のグラフ"
  mean: 平均 {mean}
  rollingMean:
    day: {other: "{count}日移動平均"}
    week: {other: "{count}週移動平均"}
    month: {other: "{count}か月移動平均"}
    quarter: {other: "{count}四半期移動平均"}
    year: {other: "{count}年移動平均"}
  chartWithDates: "{chart}（{dates}）"

  rowsTitle: {expense: 支出明細, income: 収入明細, transfer: 振替明細}
  rowNoun:
    expense: {other: 件の支出}
    income: {other: 件の収入}
    transfer: {other: 件の振替}
  limitedRowCount:
    expense: {other: "支出{all}件中{count}件"}
    income: {other: "収入{all}件中{count}件"}
    transfer: {other: "振替{all}件中{count}件"}
  firstRowsOnly: "{count}件中、最初の{shownCount}件です。残りの表示にはJavaScriptが必要です。"
  listAll: すべて表示
  downloadCSV: CSVをダウンロード
  copyAsReport: レポートとしてコピー
  nameBesideMerchant: 元の表記
  inferredCategory: 推定
  inferredCategories: 斜体のカテゴリは自動で推定したものです。
  refund: 返金
  large: 高額

  embeddedFiles: 添付ファイル

  flow:
    title: お金の流れ
    description: 収入{income}と支出{spending}の図
    sources: 入ったお金
    uses: 使いみち
    otherIncome: その他の収入
    refunds: 返金：{category}
    repaid: 返還：{category}
    drawn: 貯蓄から

  fromAmount: "{lowest}以上"

  uncategorizedRows:
    other: "{count}件（{total}）が未分類で、{dates}の合計の{share}にあたります。"
  allCategorized: すべて分類済みです。
  howToCategorize: 分類するには次のコマンドを実行します：
  reviewCommand: expense-site review

  budget: 予算
  budgetsToWatch: 要注意の予算
  noBudgets: この期間の予算はありません。
  allBudgets: 予算全体
  monthlyBudgets: 月間予算
  unbudgeted: 予算外
  unbudgetedSpent: 支出{unbudgeted}
  inPeriod: "{period}分"
  amountLeft: 残り{left}
  amountOver: "{left}超過"
  spentOfBudget: "{spent} / {budgeted}"
  carriedOver: 繰越{carried}
  spendingTooFast: 使いすぎのペース
  budgetBar: 予算{budgeted}のうち{spent}を支出。今日までの予算は{budgetedSoFar}
  paceMark: 目印は、今日までに使える予算の目安です。
  leftForDays: {other: "残り{count}日、1日あたり{amount}"}
  daysToGo: {other: "残り{count}日"}
  budgetsOverlap: 一部の支出は2つの予算に含まれますが、合計では1回だけ数えます。

  noBalances: このサイトでは残高を表示していません。
  balance: 残高
  netWorth: 純資産
  owned: 資産
  owed: 負債
  onDate: "{date}時点"
  unknownBalance: 不明
  leftOutOfTotal: "{leftOut}は金額が不明なため、含まれていません。"
  withoutAccounts: "{leftOut}を除く"
  listSeparator: 、
  accountInDatabase: "{account}（{database}）"
  accountType:
    savings: 貯蓄
    card: カード
    loan: ローン
    investment: 投資
    property: 実物資産
  chartOfBalance: "{groups}別の残高のグラフ"

  forecast: 予測
  noForecast: 予測には4週間分の残高データが必要です。
  leftUntilPayday: 給料日までの残額
  afterBillsBefore: "{date}より前の支払予定を差し引いた額"
  balanceOnDate: "{date}の残高"
  lowestOnDate: 最低残高（{date}）
  expectedPayments: 予定される入出金
  chartOfForecast: 日別の予測残高のグラフ
  forecastAssumes:
    out:
      other: "対象は{accounts}です。定期的な入出金が続き、それ以外に直近{count}週間と同じく\
        1日あたり{amount}の出金があると仮定しています。"
    in:
      other: "対象は{accounts}です。定期的な入出金が続き、それ以外に直近{count}週間と同じく\
        1日あたり{amount}の入金があると仮定しています。"
  forecastBand: 色の付いた帯は予想される範囲です。

  lapse:
    gap:
      named: "{account}は、{from}から{to}の間の明細が欠けています。"
      hidden: "{from}から{to}の間の明細が欠けている口座があります。"
    earlyEnd:
      named: "{account}の明細は{from}までのため、以降の数値は実際より少ない可能性があります。"
      hidden: 明細が{from}までの口座があるため、以降の数値は実際より少ない可能性があります。
  moreLapses:
    other: ほかに{count}か所で明細が欠けています。

  priceRises: 値上げ
  dueSoon: 今後30日間の支払予定
  noRecurringPayments: 定期的な支払いはありません。
  yearlyCost: 年額
  monthlyCost: 月額
  running: 継続中
  stopped: 終了
  interval:
    week: 毎週
    fortnight: 隔週
    halfMonth: 月2回
    fourWeeks: 4週ごと
    month: 毎月
    quarter: 3か月ごと
    year: 毎年
  afterYearlyCost: /年
  afterPriceChange: （{date}から）
  beforeVaryingPrice: 約
  priceAtInterval: "{interval} {price}"
  varyingPriceAtInterval: "{interval} 約{price}"
  nextPayment: 次回 {nextDate}
  priceRise: "{date}以降、{earlier}から{price}に（{interval}）"
  lastPaid:
    other: 最終支払 {date}（計{count}回）

  income: 収入
  spending: 支出
  net: 収支
  saved: 貯蓄
  shareSaved: 収入の{saved}を貯蓄
  incomeAndSpending: 収入と支出
  chartOfCashFlow: "{groups}別の収入と支出のグラフ"

  filter:
    label: このページを絞り込む
    search: 検索
    from: 開始日
    to: 終了日
    sort: 並び順
    reportOrder: レポートの順
    newestFirst: 新しい順
    oldestFirst: 古い順
    highestFirst: 高い順
    lowestFirst: 低い順
    more: 詳細条件
    lookIn: 検索対象
    allFields: すべての項目
    match: 検索方法
    contains: 部分一致
    beginsWith: 前方一致
    atLeast: 下限
    atMost: 上限
    purpose: 用途
    anyPurpose: すべて
    categories: カテゴリ
    period: 期間
    anyTime: 全期間
    latestMonths: {other: "直近{count}か月"}
    apply: 適用
    clear: クリア
  textIgnoresFilter: 本文中の数値には絞り込みが適用されません。
  blockIgnoresFilter: ここには絞り込みが適用されません。
  comparisonIgnoresFilter: 比較には絞り込みが適用されません。

  notFound:
    title: ページが見つかりません
    text: アドレスが間違っているか、ページが移動した可能性があります。
    home: トップページへ

  locked:
    title: ロック中
    heading: このページはロックされています
    needsScript: ロックの解除にはJavaScriptが必要です。
    passphrase: パスフレーズ
    remember: この端末に記憶する
    fromDisk: "ディスクから開いた場合、チェックを入れないとページごとに入力が必要です。\
      チェックを入れると、このディスク上のほかのページから鍵を読み取られるおそれがあります。"
    unlock: ロック解除

pages:
  Accounts: 口座
  Against the usual month: 通常の月との比較
  All expenses: すべての支出
  All time: 全期間
  Biggest changes: 増減の大きい項目
  Budget: 予算
  Business: 事業用
  By month: 月別
  By quarter: 四半期別
  Cash flow: 収支
  Categories: カテゴリ
  Expenses: 支出明細
  Income: 収入
  Largest: 高額な支出
  Money: 資産・収支
  Months: 月別
  Overview: 概要
  Payees: 支払先
  Planning: 計画
  Recent: 最近の明細
  Recurring: 固定費
  So far, against the usual month: 通常の月との比較（現時点まで）
  Spending: 支出
  The hundred largest expenses.: 金額の大きい支出の上位100件です。
  The whole year: 年間
  Top categories: 上位のカテゴリ
  Top payees: 上位の支払先
  Top payees in the latest twelve months: 直近12か月の上位の支払先
  Top payers: 上位の入金元
  Twelve months: 12か月間
  Years: 年別
  Payments to one name at a steady interval, found in the expenses themselves.:
    支出明細から自動で検出した、同じ支払先への定期的な支払いです。

script:
  loadingRows: 明細を読み込み中…
  loadingOtherRows: 残りの明細を読み込み中…
  rowsDidNotLoad: "明細を読み込めなかったため、絞り込みは使えず、長い一覧は一部のみ表示されます。\
    ページを再読み込みしてください。"
  rowsShown: "{all}件中{count}件を表示しています。"
  showMore: もっと見る
  noMatch:
    expense: 条件に一致する支出はありません。
    income: 条件に一致する収入はありません。
    transfer: 条件に一致する振替はありません。

  searchAnywhere:
    contains: 「{text}」を含む
    beginsWith: 「{text}」で始まる
  searchInField:
    contains: "{field}に「{text}」を含む"
    beginsWith: "{field}が「{text}」で始まる"
  narrowed:
    from: "{date}から"
    to: "{date}まで"
    atLeast: "{amount}以上"
    atMost: "{amount}以下"
    either: "{first}または{second}"
    business: 事業用
    personal: 個人用
    only: "{field}：{values}"
    without: "{values}を除く"
  listing:
    group: "{group}の明細を表示中"
    upToGroup: "{group}までの明細を表示中"
    block: 1つのブロックの明細を表示中

  searchForOthers: ほかの項目は検索で探せます。

  originalAmountColumn: 元の金額
  filteredTitle: "{title}（絞り込み）"
  copied: コピーしました
  reportToCopy: コピーするレポート

unlock:
  unlocking: ロック解除中…
  lock: ロック
  wrongPassphrase: パスフレーズが違います。もう一度入力してください。
  damaged: ファイルが破損しているか、このアドレスのページではありません。再公開を依頼してください。
  needsHTTPS: >-
    HTTPで配信されたページはブラウザで復号できません。このアドレスを https:// で開いてください。
