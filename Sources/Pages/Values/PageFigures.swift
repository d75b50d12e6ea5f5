import Ledger
import Query
import Reports
import Support

/// All that a `{{name}}` can stand for on one page.
struct PageFigures: Sendable {
    enum Named: Sendable {
        case rows(RowFigures)
        case result(Figure)
    }

    /// These were there before values and variables could be printed, so none takes their place.
    static let fixedNames = [
        "total", "count", "average", "monthlyAverage", "period", "value", "today",
    ]

    let own: RowFigures
    let variables: [String: Argument]
    private(set) var values: [String: Named] = [:]
    /// Blank on the list of an `each`, and nil on a page that has no `each`.
    let group: Figure?

    static func isReserved(_ name: String) -> Bool {
        fixedNames.contains { $0.lowercased() == name.lowercased() }
    }

    init(of own: RowFigures, variables: [String: Argument], group: Figure?) {
        self.own = own
        self.variables = variables
        self.group = group
    }

    /// Works out the values that `wanted` names and those that they need, or else all. Logs every fault
    /// before it throws.
    mutating func add(_ definitions: [ValueDefinition], wanted: [SourceText]?, in scope: Scope)
        throws
    {
        let positions = Dictionary(zip(definitions.map(\.name.text), 0...)) { first, _ in first }
        func needs(_ names: [SourceText]) -> [(position: Int, name: SourceText)] {
            names.compactMap { name in positions[Self.parts(of: name.text).head].map { ($0, name) }
            }
        }
        let order = try Dependencies.order(of: definitions.count) {
            needs(definitions[$0].formula?.names ?? [])
        }
        var needed = Set(wanted.map { needs($0).map(\.position) } ?? order)
        for position in order.reversed() where needed.contains(position) {
            needed.formUnion(needs(definitions[position].formula?.names ?? []).map(\.position))
        }

        _ = try scope.log.attemptAll(order.filter(needed.contains)) { position in
            let definition = definitions[position]
            let inputs = needs(definition.formula?.names ?? []).map {
                definitions[$0.position].name.text
            }
            guard inputs.allSatisfy({ values[$0] != nil }) else { throw ReportedFailure() }
            values[definition.name.text] = try evaluate(definition, in: scope)
        }
    }

    private func evaluate(_ definition: ValueDefinition, in scope: Scope) throws -> Named {
        guard let formula = definition.formula else {
            return .rows(try definition.figures(on: own, in: scope))
        }
        var scope = scope
        for name in formula.names {
            scope.constants[name.text] = try figure(named: name).value(in: own.context)
        }
        let result = try CheckedFormula(formula, as: definition.format, in: scope).value()
        return .result(.value(result, definition.format))
    }

    /// Throws if the name stands for nothing.
    func figure(named name: SourceText) throws -> Figure {
        let (head, part) = Self.parts(of: name.text)
        switch (values[head], part) {
        case (.result(let figure), nil): return figure
        case (.rows(let figures), let part):
            if let figure = figures[part ?? "total"] { return figure }
            var fault = Diagnostic.unknown(
                "value", name.text, among: figures.names.map { "\(head).\($0)" }, at: name.span)
            if let key = part.flatMap(RowFigures.keyNeeded) {
                fault.hint = "give \(head) a \(key.quoted)"
            }
            throw fault
        default: break
        }
        if !Self.isReserved(name.text),
            let variable = variables[String(name.text.trimmingPrefix("$"))]
        {
            return .variable(variable)
        }
        if name.text.lowercased() == "today" { return .value(.day(own.context.today), nil) }
        if name.text.lowercased() == "value" {
            guard let group else {
                throw Diagnostic("{{value}} exists only on a page that has 'each'", at: name.span)
            }
            return group
        }
        if let figure = own[name.text] { return figure }
        if own.context.ledger.field(answeringTo: name.text) != nil {
            _ = try own.context.ledger.moneyField(named: name)
        }
        if part != nil, own.context.ledger.moneyFields.contains(Field(name: head)) {
            throw Diagnostic(
                "\(head) is a field, which has only a total here", at: name.span,
                hint: "name a value for its other figures:\nvalues: {NAME: {show: \(head)}}")
        }
        let known = own.names + ["value", "today"] + values.keys.sorted() + variables.keys.sorted()
        throw Diagnostic.unknown("value", name.text, among: known, at: name.span)
    }

    /// `food.total` as `food` and `total`.
    private static func parts(of name: String) -> (head: String, part: String?) {
        let head = name.prefix { $0 != "." }
        return (
            String(head), head.count < name.count ? String(name.dropFirst(head.count + 1)) : nil
        )
    }
}
