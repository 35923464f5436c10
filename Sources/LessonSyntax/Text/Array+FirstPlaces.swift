extension Array where Element: Hashable {
    /// For each element, the index at which it first stands. It spares a search for each.
    @inlinable package var firstPlaces: [Element: Int] {
        Dictionary(zip(self, 0...)) { first, _ in first }
    }
}
