/// The geometry of a Sankey diagram: sources on the left, uses on the right, and their total between.
/// Like any chart, it is in percent across and in pixels downwards.
struct FlowLayout {
    /// One stream, from the diagram's edge to its middle.
    struct Band {
        let edgeTop: Double
        let middleTop: Double
        let thickness: Double

        var center: Double { edgeTop + thickness / 2 }

        /// A closed path from the edge at `edge` percent.
        func outline(from edge: Double) -> String {
            let bend = ((edge + 50) / 2).coordinate
            func curve(from start: Double, to end: Double, at x: Double) -> String {
                "C\(bend),\(start.coordinate) \(bend),\(end.coordinate) \(x.coordinate),\(end.coordinate)"
            }
            return "M\(edge.coordinate),\(edgeTop.coordinate)"
                + curve(from: edgeTop, to: middleTop, at: 50)
                + "v\(thickness.coordinate)"
                + curve(from: middleTop + thickness, to: edgeTop + thickness, at: edge) + "Z"
        }
    }

    static let totalThickness = 240.0
    /// The room for a label of two lines.
    private static let leastSlot = 32.0
    private static let gap = 6.0

    let height: Double
    let sources: [Band]
    let uses: [Band]

    var middleTop: Double { (height - Self.totalThickness) / 2 }

    /// Both lists of amounts have the same total.
    init(sources: [Int], uses: [Int]) {
        let total = Double(max(1, sources.reduce(0, +)))
        let sides = [sources, uses].map { side in
            side.map { Double($0) / total * Self.totalThickness }
        }
        let height = max(Self.totalThickness, Self.height(of: sides[0]), Self.height(of: sides[1]))
        self.height = height
        self.sources = Self.bands(of: sides[0], in: height)
        self.uses = Self.bands(of: sides[1], in: height)
    }

    private static func height(of thicknesses: [Double]) -> Double {
        thicknesses.reduce(-gap) { $0 + max($1, leastSlot) + gap }
    }

    private static func bands(of thicknesses: [Double], in height: Double) -> [Band] {
        var slotTop = (height - self.height(of: thicknesses)) / 2
        var middleTop = (height - totalThickness) / 2
        return thicknesses.map { thickness in
            let slot = max(thickness, leastSlot)
            defer {
                slotTop += slot + gap
                middleTop += thickness
            }
            return Band(
                edgeTop: slotTop + (slot - thickness) / 2, middleTop: middleTop,
                thickness: max(1, thickness))
        }
    }
}
