import LessonStudy

/// Progress that is kept in memory, by a store that can be made to fail.
final class MemoryStore: ProgressStore {
    struct Full: Error {}

    var lines: [String] = []
    /// How many more lines it takes.
    var room = Int.max

    func read() -> String { lines.joined(separator: "\n") }

    func append(_ new: [String]) throws {
        for line in new {
            guard room > 0 else { throw Full() }
            room -= 1
            lines.append(line)
        }
    }
}
