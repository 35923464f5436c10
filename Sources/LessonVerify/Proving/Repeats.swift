/// How often code is run to find out whether it always does the same.
enum Repeats {
    /// Enough that the order of a set of two goes unnoticed less than once in a million times.
    static let forHashing: Int = 24
    /// A slow program is not run again after this long.
    static let time: Duration = .seconds(20)
}
