import Support
import Testing

@testable import TestSupport

struct PDFAccessTests {
    private let command = ["import", "locked.pdf", "--account", "A"]
    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        try site.write((Repository.fixtures / "statements/locked.pdf").read(), to: "locked.pdf")
    }

    @Test func thePasswordComesFromTheEnvironment() throws {
        #expect(
            try site.attempt(command).messages.contains(
                "this PDF has a password\n  set EXPENSE_SITE_PDF_PASSWORD"))
        site.variables["EXPENSE_SITE_PDF_PASSWORD"] = "wrong"
        #expect(try site.attempt(command).messages.contains("the password does not open this PDF"))
        site.variables["EXPENSE_SITE_PDF_PASSWORD"] = "-o pen $e'"
        try site.run(command)
        #expect(
            try site.storedRows() == ["2025-03-13 450 USD Bakery", "2025-03-14 3317 USD Grocer"])
    }

    @Test func withoutPdftotextItSaysWhatToInstall() throws {
        #expect(
            try site.attempt(command, shell: "PATH=/nowhere").messages.contains(
                "apt install poppler-utils"))
    }
}
