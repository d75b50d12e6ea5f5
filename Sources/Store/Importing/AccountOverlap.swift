/// How much of a file another account has already, and whether that means that the wrong account
/// was named.
///
/// Two accounts may well have a row or two in common, such as a monthly fee. So it takes half of
/// the file, and also three rows, or both rows of a file of two. One row is enough when the account
/// that was named is new and looks like a misspelling of the other.
struct AccountOverlap {
    /// The file's rows that the other account has and the named one has not.
    let sharedCount: Int
    let fileRowCount: Int
    let nameLooksMistyped: Bool

    var suggestsWrongAccount: Bool {
        guard sharedCount * 2 >= fileRowCount else { return false }
        if nameLooksMistyped { return sharedCount >= 1 }
        let isWholeFile = sharedCount == fileRowCount
        return sharedCount >= (isWholeFile ? 2 : 3)
    }
}
