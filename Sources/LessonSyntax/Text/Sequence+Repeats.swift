extension Sequence {
    /// The first element with each key, in their order.
    package func withoutRepeats<Key: Hashable>(of key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    /// The first of each value, in their order.
    package var withoutRepeats: [Element] { withoutRepeats { $0 } }
}
