import Bookkeeping
import Ledger
import Query
import Support

/// Gives the rows the settings' `fields`: first those that rules can read and set, and after the
/// rules those that are computed.
struct OwnFields: Sendable {
    private var definitions: [FieldDefinition]
    private let site: Site

    init(of site: Site) {
        definitions = site.settings.fields
        self.site = site
    }

    /// What the sources' own columns are to be read as, by `Field.key`.
    var formats: [String: FieldFormat] {
        var formats: [String: FieldFormat] = [:]
        for definition in definitions where definition.formula == nil {
            formats[Field.key(definition.name.text)] = definition.style.format
        }
        return formats
    }

    var computed: [ComputedField] {
        definitions.compactMap { definition in
            definition.formula.map { ComputedField(definition.field, is: $0) }
        }
    }

    /// `--receipt` needs no settings: a field that it has set is one of files.
    mutating func addReceipts(ifAmong setByHand: some Sequence<Field>) {
        let isDeclared = definitions.contains { Field.key($0.name.text) == Field.receipt.name }
        guard !isDeclared, setByHand.contains(.receipt) else { return }
        definitions.append(FieldDefinition(receiptsIn: site.settings.receipts, as: .receipt))
    }

    /// Logs every fault before it throws.
    func declared(in stored: Ledger) throws -> Ledger {
        var ledger = stored
        _ = try site.log.attemptAll(definitions) { definition in
            let field = try field(of: definition, in: &ledger)
            guard ledger.styles[field] == nil else {
                throw Diagnostic("this field is given twice", at: definition.name.span)
            }
            ledger = ledger.styling(field, as: definition.style)
        }
        return ledger
    }

    /// Logs every fault before it throws.
    func completed(_ books: Ledger) throws -> Ledger {
        guard !definitions.isEmpty else { return books }
        let ledger = try computed.computed(in: site.scope(over: books.withMoneySignedLikeAmounts))
        for definition in definitions {
            guard let field = ledger.field(answeringTo: definition.name.text) else { continue }
            if let folder = definition.style.folder,
                site.settings.staticFiles.resolved.contains(folder.resolved)
            {
                site.log.warn(
                    "every file in \(site.name(of: folder)) is published, whether a page lists its row or not",
                    at: definition.name.span, hint: "keep the folder outside static/")
            }
            if definition.style.format == .money {
                try checkSum(of: field, in: ledger, at: definition.name.span)
            }
            if definition.style.format == .percent, definition.formula == nil {
                warnOfHundreds(in: field, of: ledger, at: definition.name.span)
            }
        }
        for definition in definitions
        where definition.style.format == .money
            && ledger.styles[definition.field]?.inputs == [.originalAmount]
        {
            site.log.warn(
                "originalAmount is in each row's own currency, and this takes it for \(ledger.currency.code)",
                at: definition.name.span, hint: "compute with amount")
        }
        return ledger
    }

    /// The field that a definition is about, which is added if it is new and not computed.
    private func field(of definition: FieldDefinition, in ledger: inout Ledger) throws -> Field {
        let name = definition.name
        let derived = Field.derived.first { $0.name == Field.key(name.text) }
        if let field = ledger.field(answeringTo: name.text) ?? derived {
            let isOwn = ledger.extraFields.contains(field) || ledger.addedFields.contains(field)
            guard definition.formula == nil, isOwn || definition.style.format == nil else {
                throw Diagnostic(
                    "the rows have a field \(field.name.quoted) already", at: name.span,
                    hint: isOwn
                        ? "give the computed one another name" : "it can only be given a title")
            }
            return field
        }
        guard name.text.isIdentifier else {
            throw Diagnostic(
                "there is no field \(name.text.quoted), and a new one cannot have that name",
                at: name.span,
                hint: "write it as \(Field(column: name.text).name), and give it a 'title'")
        }
        guard definition.formula == nil else { return definition.field }

        let values = site.settings.rules.flatMap { $0.values(of: definition.field) }
        guard !values.isEmpty || definition.style.format == .file || ledger.count == 0 else {
            var fault = Diagnostic.unknown(
                "field", name.text, among: ledger.extraFields.map(\.name), at: name.span)
            if Spelling.nearest(to: name.text, among: ledger.extraFields.map(\.name)) == nil {
                fault.hint = "compute it with 'is', or set it in a rule"
            }
            throw fault
        }
        ledger = ledger.adding(
            definition.field, of: try definition.style.format?.type ?? type(of: values))
        return definition.field
    }

    /// What all the values that rules set look like, or else text. Without any, it is a number.
    private func type(of values: [Argument]) throws -> FieldType {
        let types = try values.compactMap { value -> FieldType? in
            switch value {
            case .list: .list
            case .typed: nil
            case .scalar(let text, let isQuoted): isQuoted ? .text : try Value(text, as: nil).type
            }
        }
        return types.contains(.list) ? .list : Set(types).count > 1 ? .text : types.first ?? .number
    }

    /// With this checked once, no sum of the field can overflow.
    private func checkSum(of field: Field, in ledger: Ledger, at span: SourceSpan) throws {
        let sum = ledger.minorUnits(of: field).reduce(0) { $0 + Int128(abs($1)) }
        guard sum >= Limits.money else { return }
        throw Diagnostic("this field adds up to more than the limit of 2^53 minor units", at: span)
    }

    /// A column of 19s and 50s was meant in hundredths, and would make figures a hundred times too large.
    private func warnOfHundreds(in field: Field, of ledger: Ledger, at span: SourceSpan) {
        let values = ledger.coded(field).strings.texts.compactMap { DecimalNumber($0) }
        guard let large = values.first(where: { Fraction($0) > Fraction(2) }) else { return }
        site.log.warn(
            "\(field.name) holds \(large.text), and a percentage is a fraction of one: 0.5 is 50%",
            at: span,
            hint: "leave out 'as', and compute a field with 'is: \(field.name) / 100'")
    }
}
