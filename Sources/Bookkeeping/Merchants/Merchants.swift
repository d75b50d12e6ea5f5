import Ledger
import Support

/// Who each row's money went to or came from, as a person would name them.
///
///     text ─▶ TextShape ─▶ Descriptor ─▶ NameForm ─▶ FormJoiner ─▶ merchant
///
/// The text is the row's name. Where that names nobody, as "PayPal" and "Card payment" do, the
/// notes may.
struct Merchants: Sendable {
    /// What one shape of text came to.
    struct Naming: Sendable {
        static let nobody = Naming(merchant: nil, ownSpelling: nil)

        let merchant: String?
        /// What the text gives without the help of other rows' spellings.
        let ownSpelling: String?
        var party = Descriptor.Party.unknown
        var isNameless = true
        var listed: MerchantList.Merchant?
    }

    private enum Namings {
        case clean(CleanNames)
        case compared([Naming])
    }

    private static let shapesPerBatch = 512

    /// By the code of a shape.
    private let namings: Namings
    /// By row.
    private let shapes: [Code]
    /// By row.
    let isFromNotes: [Bool]

    subscript(row: Row) -> Naming {
        switch namings {
        case .clean(let names): names.naming(of: shapes[row])
        case .compared(let namings): namings[shapes[row]]
        }
    }

    init(of ledger: Ledger, knowledge: Knowledge) {
        guard let names = CleanNames(ledger.coded(.name), knowledge: knowledge) else {
            self.init(comparingTextsOf: ledger, knowledge: knowledge)
            return
        }
        self.init(
            namings: .clean(names), shapes: names.column.codes,
            isFromNotes: Array(repeating: false, count: ledger.count))
    }

    /// The whole way, which gives the same for clean names.
    init(comparingTextsOf ledger: Ledger, knowledge: Knowledge) {
        let texts = SourceTexts(of: ledger, knowledge: knowledge)
        let descriptors = texts.descriptors
        let places = Places(in: descriptors, knowledge: knowledge)
        var forms = descriptors.parallelMap(inBatchesOf: Self.shapesPerBatch) {
            NameForm(of: $0, places: places, knowledge: knowledge)
        }
        var spellings = forms.map(\.spelling)
        if forms.contains(where: { !$0.isClean }) {
            for index in forms.indices { forms[index].lookUp(in: knowledge) }
            var rowCounts = [Int](repeating: 0, count: forms.count)
            for shape in texts.shapes where shape != 0 { rowCounts[shape - 1] += 1 }
            spellings = FormJoiner.spellings(of: forms, rowCounts: rowCounts, knowledge: knowledge)
        }
        namings = .compared([.nobody] + zip(forms, spellings).map(Self.naming))
        shapes = texts.shapes
        isFromNotes = texts.isFromNotes
    }

    private init(namings: Namings, shapes: [Code], isFromNotes: [Bool]) {
        self.namings = namings
        self.shapes = shapes
        self.isFromNotes = isFromNotes
    }

    private static func naming(of form: NameForm, as merchant: String) -> Naming {
        guard form.namesAnyone else { return .nobody }
        let listed = form.isClean ? nil : form.listing?.merchant.name
        return Naming(
            merchant: merchant, ownSpelling: listed ?? form.spelling,
            party: form.listing == nil ? form.party : .shop, isNameless: form.isNameless,
            listed: form.listing?.merchant)
    }

    /// One text of each row's naming. A row that has none keeps its name.
    func column(_ text: KeyPath<Naming, String?>, orElse names: CodedColumn) -> CodedColumn {
        guard case .compared(let namings) = namings else { return names }
        var interner = StringInterner()
        var codesByShape = [Code?](repeating: nil, count: namings.count)
        let codes = shapes.indices.map { row -> Code in
            let shape = shapes[row]
            if let known = codesByShape[shape] { return known }
            guard let named = namings[shape][keyPath: text] else {
                return interner.code(for: names[Row(row)])
            }
            let code = interner.code(for: named)
            codesByShape[shape] = code
            return code
        }
        return CodedColumn(codes: codes, strings: interner.table)
    }

    func keeping(_ rows: [Row]) -> Merchants {
        Merchants(
            namings: namings, shapes: rows.map { shapes[$0] },
            isFromNotes: rows.map { isFromNotes[$0] })
    }
}
