extension Range<Int> {
    /// The first number that passes a test, or else the upper bound. It is a binary search, so all
    /// later numbers must pass too.
    @inlinable package func firstPassing(_ test: (Int) -> Bool) -> Int {
        var low = lowerBound
        var high = upperBound
        while low < high {
            let middle = (low + high) / 2
            if test(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
