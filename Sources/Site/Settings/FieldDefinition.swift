import Ledger
import Markup
import Query
import Reports
import Support

/// One entry of the settings' `fields`: what a column means, or a field that no database has.
struct FieldDefinition: Sendable {
    static let keys = ["title", "as", "is", "folder"]

    let name: SourceText
    let formula: Formula?
    private(set) var style: FieldStyle

    var field: Field { Field(name: name.text) }

    /// Faults in its keys are logged. `receipts` is the folder of a `file` field that names none.
    init(_ entry: YAMLNode.Entry, files: SettingsFiles, receipts: Path, log: DiagnosticLog) throws {
        if case .scalar(let text, _) = entry.value.content {
            let key = FieldFormat(rawValue: text) == nil ? "is" : "as"
            throw Diagnostic(
                "a field needs keys", at: entry.value.span, hint: "write: {\(key): \(text)}")
        }
        let keys = try Keys(entry.value, known: Self.keys, needingValues: ["is"], log: log)
        name = SourceText(entry.key.text.normalized, at: entry.key.span)
        formula = keys.read("is") { try Formula($0.text()) }
        style = FieldStyle(
            title: keys.read("title") { try $0.text().text },
            format: keys.read("as") { try $0.choice("format") })
        if style.format == .money,
            Measure(rawValue: Field.key(name.text)) != nil || name.text == "key"
        {
            throw Diagnostic(
                "a money field cannot be called \(name.text.quoted), which every table has already",
                at: name.span, hint: "give it another name, and this one as its 'title'")
        }
        if style.format == .file {
            style.folder = keys.read("folder", files.path) ?? receipts
        } else if let folder = keys["folder"] {
            throw Diagnostic(
                "only a field of files has a folder", at: folder.span, hint: "add 'as: file'")
        }
    }

    /// The field of a row's receipts, where the settings do not declare it.
    init(receiptsIn folder: Path, as field: Field) {
        name = SourceText(field.name, named: "the store")
        formula = nil
        style = FieldStyle(format: .file)
        style.folder = folder
    }
}
