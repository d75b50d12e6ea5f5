import Testing

@testable import CLI
@testable import TestSupport

@Suite struct HelpTests {
    @Test func everyWayToAskGivesTheHelp() throws {
        let site = try Sandbox()
        #expect(try site.run("--help").output == Help.overview)
        #expect(try site.run("help", "query").output == Help.text(for: QueryCommand()))
        #expect(try site.run("export", "-h").output == Help.text(for: ExportCommand()))
        let version = try site.run("--version").output
        #expect(version.wholeMatch(of: /expense-site \d+\.\d+\.\d+\n/) != nil)
    }

    @Test func helpLeadsWithExamples() {
        let start = """
            Write one page as a single HTML file, to mail.

            Examples:
              expense-site export tax --output tax.html
              expense-site export months/2025-03 --output march.html

            Usage:
              expense-site export PAGE [FLAGS]

            Flags:
              --output FILE  the file to write
              --encrypt      lock it with a passphrase, even if the site is not
              --drafts       include the pages that say 'draft: true'

            Flags of every command:
              --root DIR       the site's folder (default: the current one)

            """
        #expect(Help.text(for: ExportCommand()).hasPrefix(start))
    }

    @Test func eachShellIsOfferedAFlagsChoices() {
        let bash = "\n    import:--dates) words='ymd dmy mdy' ;;\n"
        let zsh = " '--dates[the order of year, month and day]:value:(ymd dmy mdy)' "
        let fish = """
            complete -c expense-site -n '__fish_seen_subcommand_from import' -l dates \
            -x -a 'ymd dmy mdy' -d 'the order of year, month and day'
            """
        #expect(BashCompletions.script.contains(bash))
        #expect(ZshCompletions.script.contains(zsh))
        #expect(FishCompletions.script.contains(fish))
    }

    @Test(arguments: CommandTable.names)
    func generatedFilesGiveEachCommandItsOwnFlags(name: String) throws {
        let command = try #require(CommandTable.all.first { $0.name == name })
        let manual = ManualPage.text.replacing("\\-", with: "-").split(separator: "\n.S")
        let section = try #require(manual.first { $0.hasPrefix("S expense-site \(name) ") })
        let bashLine = try line(startingWith: "    \(name):*)", in: BashCompletions.script)
        let zshLine = try line(startingWith: "\(name))", in: ZshCompletions.script)
        let fish = FishCompletions.script

        let bashWords = bashLine.split { $0 == " " || $0 == "'" }.filter { $0.hasPrefix("--") }
        #expect(bashWords.map(String.init) == command.acceptedFlags.map(\.dashedName))
        for flag in command.acceptedFlags {
            #expect(zshLine.contains("--\(flag.name)["))
            #expect(fish.contains("from \(name)' -l \(flag.name) "))
        }
        for flag in command.flags {
            #expect(section.contains("\n.B \(flag.spelling)\n"))
        }
    }

    private func line(startingWith start: String, in text: String) throws -> Substring {
        try #require(text.split(separator: "\n").first { $0.hasPrefix(start) })
    }
}
