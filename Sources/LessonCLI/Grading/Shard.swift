import LessonSyntax

/// One of the equal shares that `--shard` parts a batch into.
struct Shard {
    /// From 1.
    let number: Int
    let count: Int

    /// Reads `NUMBER/COUNT`.
    init(_ text: String) throws(CommandFailure) {
        let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
        guard numbers.count == 2, let number = numbers[0], let count = numbers[1], number >= 1,
            number <= count
        else {
            throw CommandFailure(
                "--shard takes I/N with I from 1 to N, such as 2/4, not \(text.quoted)")
        }
        self.number = number
        self.count = count
    }
}
