import Pages
import Readers

extension Command {
    static let importStatements = Command(
        name: "import", operands: "FILE...", operandCount: 0...Int.max,
        summary: "Add the rows of bank statements to the store, each once",
        examples: [
            "expense-site import ~/Downloads/*.csv --account Checking",
            "expense-site import card.csv --account Card --spending positive --dry-run",
            "expense-site import --list", "expense-site import --undo 3",
        ],
        flags: [
            Flag("account", "NAME", help: "the account that the files are from"),
            Flag("dry-run", help: "show what would be added, and store nothing"),
            Flag(
                "dates", choices: ReadingOptions.DateStyle.orders.map(\.rawValue),
                help: "the order of year, month and day"),
            Flag(
                "spending", choices: ReadingOptions.Sign.allCases.map(\.rawValue),
                help: "the sign of money going out"),
            Flag(
                "columns", "LIST",
                help: "such as date=1,name=3,amount=4; also out, in, direction; numbers or headers"),
            Flag("encoding", "NAME", help: "such as windows-1250"),
            Flag("decimal", "point|comma", help: "the mark before the decimals"),
            Flag("list", help: "list the imports so far"),
            Flag("undo", "N", help: "take import N back"),
            Flag(
                "force", help: "import rows that another account has, or undo though edits are lost"
            ),
        ]
    ) { invocation in
        let undone = try invocation.value("undo") { try $0.integer() }
        let modes = [!invocation.operands.isEmpty, invocation.has("list"), undone != nil]
        guard modes.count(where: \.self) == 1 else {
            throw UsageError("give files to import, or --list, or --undo N")
        }
        let importer = try Importer(invocation)
        if invocation.has("list") { return try importer.list() }
        try undone.map(importer.undo) ?? importer.run()
    }
}
