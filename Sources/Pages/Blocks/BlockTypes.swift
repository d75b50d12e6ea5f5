/// Every kind of block that a page can hold.
enum BlockTypes {
    static let all: [any Block.Type] = [
        SummaryBlock.self,
        ChartBlock.self,
        TableBlock.self,
        ExpensesBlock.self,
        BudgetBlock.self,
        RecurringBlock.self,
        CashFlowBlock.self,
        FlowBlock.self,
        CalendarBlock.self,
        BalancesBlock.self,
        ForecastBlock.self,
        UncategorizedBlock.self,
    ]

    static let names = all.map { $0.name }
}
