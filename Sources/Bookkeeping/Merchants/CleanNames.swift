import Ledger
import Support
import Synchronization

/// Names of which none shows a bank's hand. Each is then its own merchant, whatever the others are,
/// so only a few facts are kept of it. Keeping a million names in words would take 500 MB.
struct CleanNames: Sendable {
    private struct Facts {
        let party: Descriptor.Party
        let isNameless: Bool
    }

    /// Where one batch fails, the others need not finish.
    private final class Verdict: Sendable {
        let hasFailed = Atomic(false)
    }

    private static let namesPerBatch: Code = 4096

    let column: CodedColumn
    /// By code. Nil for a text that names nobody.
    private let facts: [Facts?]

    /// Nil if any name may have been written by a bank, or could tell of a place.
    init?(_ column: CodedColumn, knowledge: Knowledge) {
        let names = column.strings
        let verdict = Verdict()
        let starts = stride(
            from: names.textCodes.lowerBound, to: names.endIndex, by: Int(Self.namesPerBatch))
        // Threads that shared the lists would contend for their reference counts.
        let ownKnowledge: @Sendable () -> Knowledge = {
            names.count > Self.namesPerBatch
                ? Knowledge(homeCountries: knowledge.homeCountries) : knowledge
        }
        let batches = Array(starts).parallelMap(remembering: ownKnowledge) {
            start, knowledge -> [Facts?] in
            let noPlaces = Places(in: [], knowledge: knowledge)
            var facts: [Facts?] = []
            for code in start..<min(start + Self.namesPerBatch, names.endIndex) {
                guard !verdict.hasFailed.load(ordering: .relaxed),
                    let form = Self.form(
                        of: code, in: names, places: noPlaces, knowledge: knowledge)
                else {
                    verdict.hasFailed.store(true, ordering: .relaxed)
                    break
                }
                facts.append(
                    form.namesAnyone ? Facts(party: form.party, isNameless: form.isNameless) : nil)
            }
            return facts
        }
        guard !verdict.hasFailed.load(ordering: .relaxed) else { return nil }
        self.column = column
        facts = [nil] + batches.joined()
    }

    /// Nil unless the text is clean, and nothing follows its name that other names could learn from.
    private static func form(
        of code: Code, in names: StringTable, places: Places, knowledge: Knowledge
    ) -> NameForm? {
        guard let bytes = names.withBytes(code, TextShape.ifUnchanged) else { return nil }
        let descriptor = Descriptor(WordedText(bytes), knowledge: knowledge)
        guard !descriptor.isBanks, descriptor.wallet == nil,
            Places.wordsAfterName(in: descriptor).isEmpty
        else { return nil }
        let form = NameForm(of: descriptor, places: places, knowledge: knowledge)
        return form.isClean ? form : nil
    }

    func naming(of code: Code) -> Merchants.Naming {
        guard let facts = facts[code] else { return .nobody }
        let name = column.strings[code]
        return Merchants.Naming(
            merchant: name, ownSpelling: name, party: facts.party, isNameless: facts.isNameless)
    }
}
