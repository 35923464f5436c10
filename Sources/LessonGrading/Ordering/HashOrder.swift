/// The order in which a program's sets and dictionaries give their elements.
enum HashOrder: Equatable {
    /// The same on every run with this seed.
    case fixed(seed: Int)
    /// Another on each run, as Swift and Python have it by themselves.
    case random

    /// The one that a grade starts with.
    static let usual: HashOrder = .fixed(seed: 0)
    /// Those in which code that has passed must pass too. A set of two is in the right order in
    /// all of them, and in the usual one, once in 64 times.
    static let others: [HashOrder] = (1...5).map { .fixed(seed: $0) }

    var swiftEnvironment: [String] {
        guard case .fixed(let seed) = self else { return [] }
        return ["SWIFT_DETERMINISTIC_HASHING=1", "\(Harness.seedVariable)=\(seed)"]
    }

    var pythonEnvironment: [String] {
        guard case .fixed(let seed) = self else { return [] }
        return ["PYTHONHASHSEED=\(seed)"]
    }
}
