import BuiltIn
import Testing

@testable import Bookkeeping

/// What a contributor's change to the built-in lists must keep.
struct ListTests {
    private static let merchantFiles = BuiltIn.files(in: "resources/merchants")

    @Test func everyHeadingIsABuiltInCategory() {
        let files = Self.merchantFiles.merging(BuiltIn.files(in: "resources/categories")) { $1 }
        #expect(files.count >= 17)
        for (name, text) in files {
            let categories = SectionedList(text).sections.compactMap {
                BuiltInCategory(heading: $0.heading)
            }
            #expect(!categories.isEmpty, "\(name)")
            #expect(
                categories.map(\.name).filter { !BuiltInCategory.names.contains($0) } == [],
                "\(name)")
        }
    }

    @Test(arguments: merchantFiles.keys.sorted())
    func noSpellingNamesTwoMerchantsOfOneFile(file: String) throws {
        var owners: [String: Substring] = [:]
        var clashes: [String] = []
        for line in SectionedList(try #require(Self.merchantFiles[file])).sections.flatMap(\.lines)
        {
            for entry in line.split(separator: "=").flatMap(SectionedList.Entry.all) {
                let earlier = owners.updateValue(line, forKey: WordedText(entry.text).key)
                if earlier != nil, earlier != line { clashes.append(entry.text) }
            }
        }
        #expect(clashes == [])
    }
}
