extension Array where Element: Hashable {
    /// Each element that equals an earlier one, with the position of the first.
    var repeats: [(index: Int, first: Int)] {
        // Hashing Arabic means normalising all of it, while a comparison stops at the first difference.
        if count <= 8 {
            return indices.compactMap { index in
                self[..<index].firstIndex(of: self[index]).map { (index, $0) }
            }
        }
        var firsts: [Element: Int] = [:]
        return enumerated().compactMap { index, element in
            if let first = firsts[element] { return (index, first) }
            firsts[element] = index
            return nil
        }
    }
}
