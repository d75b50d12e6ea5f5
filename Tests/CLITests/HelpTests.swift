import Testing

@testable import CLI
@testable import TestSupport

@Suite struct HelpTests {
    @Test func helpLeadsWithExamples() throws {
        let site = try Sandbox()
        for arguments in [["--help"], ["help", "query"], ["import", "-h"]] {
            #expect(try site.run(arguments).output.split(separator: "\n")[1] == "Examples:")
        }
        #expect(
            try site.run("--version").output.wholeMatch(of: /expense-site \d+\.\d+\.\d+\n/) != nil)
    }

    @Test(arguments: ["man", "bash", "zsh", "fish"])
    func generatedFilesNameEveryCommandAndFlag(kind: String) throws {
        let text = try Sandbox().run("generate", kind).output.replacing("\\-", with: "-")
        let names = Command.all.flatMap { command in
            [command.name]
                + (command.flags + Flag.common).map { (kind == "fish" ? "-l " : "--") + $0.name }
        }
        #expect(names.filter { !text.contains($0) } == [])
    }
}
