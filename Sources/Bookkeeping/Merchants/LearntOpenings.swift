import Support

/// The openings that a site's banks use and the built-in list lacks: words that stand before three
/// or more listed merchants.
enum LearntOpenings {
    private static let leastMerchants = 3

    /// `descriptors`, with those that start with such words taken apart again.
    static func applied(to descriptors: [Descriptor], knowledge: Knowledge) -> [Descriptor] {
        let sightings = descriptors.parallelMap(inBatchesOf: 512) {
            sighting(in: $0, knowledge: knowledge)
        }
        var merchants: [String: Set<String>] = [:]
        for case let sighting? in sightings {
            merchants[sighting.opening, default: []].insert(sighting.merchant)
        }
        let learnt = Set(merchants.filter { $1.count >= leastMerchants }.keys)
        guard !learnt.isEmpty else { return descriptors }

        return descriptors.parallelMap(inBatchesOf: 512) { descriptor in
            let start = descriptor.name.lowerBound
            let hasOpening = descriptor.possibleOpenings(from: start).contains {
                learnt.contains(descriptor.words[start..<$0].key)
            }
            guard hasOpening, mayHaveOpening(descriptor, knowledge: knowledge) else {
                return descriptor
            }
            return Descriptor(descriptor.text, knowledge: knowledge, learnt: learnt)
        }
    }

    private static func mayHaveOpening(_ descriptor: Descriptor, knowledge: Knowledge) -> Bool {
        descriptor.isBanks && !descriptor.name.isEmpty
            && knowledge.merchants.spellings.longest(
                startOf: descriptor.words[descriptor.name.lowerBound...]) == nil
    }

    private static func sighting(in descriptor: Descriptor, knowledge: Knowledge) -> (
        opening: String, merchant: String
    )? {
        guard mayHaveOpening(descriptor, knowledge: knowledge) else { return nil }
        let words = descriptor.words
        let start = descriptor.name.lowerBound
        for end in descriptor.possibleOpenings(from: start) where words[end - 1].key != "the" {
            let rest = words[end...].drop { $0.sort != .letters }
            guard let match = knowledge.merchants.spellings.longest(startOf: rest),
                !match.value.isDoubtful
            else { continue }
            return (words[start..<end].key, match.value.merchant.name)
        }
        return nil
    }
}
