/// A type that declares flags as stored properties. It may hold other groups, to share their flags.
protocol FlagGroup: Sendable {}

extension FlagGroup {
    /// In the order of their declarations. They are found by reflection, so that no second list
    /// can fall behind.
    var flags: [FlagSyntax] {
        var flags: [FlagSyntax] = []
        for property in Mirror(reflecting: self).children {
            if let flag = property.value as? any Flag {
                flags.append(flag.syntax)
            } else if let group = property.value as? any FlagGroup {
                flags += group.flags
            }
        }
        return flags
    }
}
