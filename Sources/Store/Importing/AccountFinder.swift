import Readers
import Support

/// Finds the account of each file where none was named: by its account number, else by the rows or
/// the balance that it shares with earlier downloads, else by its layout.
struct AccountFinder {
    /// From the weakest to the strongest.
    private enum Sign: Comparable {
        case layout, overlap, number
    }

    private struct Finding {
        let account: String
        let sign: Sign
        let parts: [Download]
    }

    private let accounts: [String]
    private let downloads: StoredDownloads
    private let contexts: ReadingContexts

    init(among accounts: [String], downloads: StoredDownloads, contexts: ReadingContexts) {
        self.accounts = accounts
        self.downloads = downloads
        self.contexts = contexts
    }

    /// In the order of each account's first file. Logs every file that is in doubt, and then throws.
    func groups(of files: [StatementFile], log: DiagnosticLog) throws -> [(
        account: String, files: [StatementFile]
    )] {
        let findings = try log.attemptAll(files) { try finding(for: $0, log: log) }
        try checkAreOneAccountEach(Array(zip(files, findings)))
        var groups: [(account: String, files: [StatementFile])] = []
        for (file, finding) in zip(files, findings) {
            if let index = groups.firstIndex(where: { $0.account == finding.account }) {
                groups[index].files.append(file)
            } else {
                groups.append((finding.account, [file]))
            }
        }
        return groups
    }

    private func finding(for file: StatementFile, log: DiagnosticLog) throws -> Finding {
        let bytes = try file.bytes()
        func read(for account: String, log: DiagnosticLog) throws -> Statement {
            try log.failingOnErrors {
                try Statement.read(
                    bytes, named: file.name, in: contexts.context(for: account), log: $0)
            }
        }
        // A file that raises a question may be readable with the answers that an account remembers.
        let plainLog = DiagnosticLog()
        let plain = plainLog.attempt { try read(for: "", log: plainLog) }
        var findings: [Finding] = []
        var isReadable = false
        for account in accounts {
            guard let statement = plain ?? (try? read(for: account, log: DiagnosticLog())) else {
                continue
            }
            isReadable = true
            let parts = Download.parts(of: statement, file: file.shortName, into: account).map {
                $0.download.withRows(at: $0.positions, of: statement)
            }
            if let sign = try sign(that: parts, belongTo: account) {
                findings.append(Finding(account: account, sign: sign, parts: parts))
            }
        }
        if !isReadable { plainLog.diagnostics.forEach(log.report) }

        let strongest = findings.map(\.sign).max()
        let best = findings.filter { $0.sign == strongest }
        if best.count == 1 { return best[0] }
        let choices = (best.isEmpty ? accounts : best.map(\.account)).map {
            "  --account \($0.shellQuoted.printable)"
        }
        let lines =
            ["nothing was stored; import it by itself, with a new account's name or one of:"]
            + choices
        throw Diagnostic(
            "\(file.name): \(best.isEmpty ? "no account has had a file like it" : "it could be from several accounts")",
            hint: lines.joined(separator: "\n"))
    }

    /// Nil if nothing speaks for the account, or something against it.
    private func sign(that parts: [Download], belongTo account: String) throws -> Sign? {
        let own = downloads.all.filter { $0.importAccount == account }
        if let isSame = Self.haveSameNumber(parts, own) { return isSame ? .number : nil }
        var isContradicted = false
        for part in parts {
            for other in try downloads.near(part) where other.importAccount == account {
                let overlap = DownloadOverlap(of: part, with: other)
                if overlap.showsSameAccount { return .overlap }
                isContradicted = isContradicted || overlap.showsOtherAccount
            }
        }
        let layouts =
            try own.compactMap(\.layout) + [contexts.context(for: account).remembered.layout]
        return !isContradicted && parts.contains { layouts.contains($0.layout) } ? .layout : nil
    }

    /// Nil unless both sides have a number.
    private static func haveSameNumber(_ first: [Download], _ second: [Download]) -> Bool? {
        let numbers = [first, second].map { Set($0.compactMap(\.number)) }
        guard !numbers.contains(where: \.isEmpty) else { return nil }
        return numbers[0].contains { number in
            numbers[1].contains { AccountNumber.areSame(number, $0) }
        }
    }

    /// A second card from the same bank has the layout of the first.
    private func checkAreOneAccountEach(_ findings: [(file: StatementFile, finding: Finding)])
        throws
    {
        for (index, (file, finding)) in findings.enumerated() where finding.sign == .layout {
            for (otherIndex, (otherFile, other)) in findings.enumerated()
            where otherIndex != index && other.account == finding.account {
                let differ =
                    Self.haveSameNumber(finding.parts, other.parts) == false
                    || zip(finding.parts, other.parts).contains {
                        DownloadOverlap(of: $0, with: $1).showsOtherAccount
                    }
                guard differ else { continue }
                throw Diagnostic(
                    "\(file.name) and \(otherFile.name) both look like \(finding.account.quoted), but are from two accounts",
                    hint: "nothing was stored; import each by itself, with --account")
            }
        }
    }
}
