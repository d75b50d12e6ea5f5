import Foundation
import Support
import Testing

@testable import CLI

@Suite struct ArgumentsTests {
    private enum Colour: String, CaseIterable {
        case red, green
    }

    private struct SharedFlags: FlagGroup {
        let tags = RepeatedFlag("tag", "TAG", help: "")
    }

    private struct PaintCommand: Command {
        let name = "paint"
        let operands = Operands.optional("WALL")
        let summary = ""
        let examples: [String] = []

        let gloss = Switch("gloss", help: "")
        let coats = ValueFlag<Int>("coats", help: "")
        let shared = SharedFlags()
        let colour = ValueFlag("colour", choices: Colour.allCases, help: "")
        let plan = PathFlag("plan", "FILE", help: "")

        func run(_ invocation: Invocation) {}
    }

    private let paint = PaintCommand()

    @Test func flagsAreFoundInTheOrderOfTheirDeclarations() {
        let expected = ["--gloss", "--coats N", "--tag TAG", "--colour red|green", "--plan FILE"]
        #expect(paint.flags.map(\.spelling) == expected)
    }

    @Test func eachKindOfFlagGivesItsType() throws {
        let given = try invocation(
            "--gloss --coats=2 north --tag a --colour green --tag=b=c --plan plans/a.txt")
        #expect(given.operands == ["north"])
        #expect(given[paint.gloss])
        #expect(try given[paint.coats] == 2)
        #expect(try given[paint.colour] == .green)
        #expect(given[paint.shared.tags].map(\.text) == ["a", "b=c"])
        #expect(given[paint.plan] == Path("/home/ann/plans/a.txt"))
    }

    @Test func aFlagThatIsNotGivenHasNoValue() throws {
        let given = try invocation("")
        #expect(!given[paint.gloss])
        #expect(try given[paint.coats] == nil)
        #expect(given[paint.shared.tags].isEmpty)
        #expect(given[paint.plan] == nil)
    }

    @Test(arguments: [["-20"], ["-amount > 5"], ["-"], ["--", "--gloss"]])
    func notAllThatStartsWithAMinusIsAFlag(words: [String]) throws {
        let arguments = try Arguments(words, for: paint)
        #expect(arguments.operands == Array(words.suffix(1)))
        #expect(!arguments.contains(paint.gloss))
    }

    @Test(arguments: [
        ("--glos", "there is no flag '--glos'"),
        ("--gloss=yes", "--gloss takes no value"),
        ("--coats", "--coats needs a value"),
        ("--coats 1 --coats 2", "--coats is given twice"),
        ("--coats many", "--coats: 'many' is not a whole number of 1 or more"),
        ("--colour Red", "--colour cannot be 'Red'"),
        ("north south", "paint does not expect 'south'"),
    ])
    func aMistakeIsBadUsage(words: String, message: String) {
        #expect(usageMessage { _ = try invocation(words)[paint.coats] } == message)
    }

    @Test func operandsAreNeededUnlessHelpIsAskedFor() throws {
        let message = usageMessage { _ = try Arguments(["4.50"], for: AddCommand()) }
        #expect(message == "add needs AMOUNT NAME")
        #expect(try Arguments(["-h"], for: AddCommand()).asksForHelp)
    }

    @Test func commonFlagsMayComeBeforeTheCommand() throws {
        guard case .run(let command, let arguments) = try Request(["--root", "build", "check"])
        else {
            Issue.record("no command was found")
            return
        }
        #expect(command.name == "check")
        #expect(arguments.texts(of: CommonFlags().root).map(\.text) == ["build"])
    }

    @Test func noTwoCommandsAndNoTwoFlagsOfACommandShareAName() {
        #expect(Set(CommandTable.names).count == CommandTable.all.count)
        for command in CommandTable.all {
            let names = command.acceptedFlags.map(\.name)
            #expect(Set(names).count == names.count, "\(command.name)")
        }
    }

    private func invocation(_ words: String) throws -> Invocation {
        let closed = CLI.Stream(descriptor: -1)
        let environment = Environment(
            variables: [:], workingFolder: Path("/home/ann"), now: { .distantPast },
            machineZone: .gmt, output: closed, messages: closed, askSecret: { _ in nil },
            isInteractive: false, readLine: { nil })
        let arguments = try Arguments(words.split(separator: " ").map(String.init), for: paint)
        return Invocation(arguments, in: environment, log: DiagnosticLog())
    }

    /// Nil unless `work` throws a `UsageError`.
    private func usageMessage(of work: () throws -> Void) -> String? {
        do {
            try work()
            return nil
        } catch {
            return (error as? UsageError)?.diagnostic.message
        }
    }
}
