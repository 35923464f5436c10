import LessonSyntax

extension String {
    /// Orders runs of digits by their value, so that `l-1-2` comes before `l-1-10`.
    package func naturallyPrecedes(_ other: String) -> Bool {
        var left = Array(utf8)[...]
        var right = Array(other.utf8)[...]
        while let leftByte = left.first, let rightByte = right.first {
            if leftByte.isDigit, rightByte.isDigit {
                // Numbers are compared as digits, since they may be too long for any integer.
                let mine = left.removeNumber()
                let theirs = right.removeNumber()
                if mine.count != theirs.count { return mine.count < theirs.count }
                if mine != theirs { return mine.lexicographicallyPrecedes(theirs) }
            } else if leftByte == rightByte {
                left.removeFirst()
                right.removeFirst()
            } else {
                return leftByte < rightByte
            }
        }
        if left.count != right.count { return left.count < right.count }
        // They differ in leading zeros at most.
        return utf8.lexicographicallyPrecedes(other.utf8)
    }
}

extension ArraySlice<UInt8> {
    /// Takes the digits off the front, and returns them without their leading zeros.
    fileprivate mutating func removeNumber() -> ArraySlice<UInt8> {
        let digits = prefix { $0.isDigit }
        removeFirst(digits.count)
        return digits.drop { $0 == UInt8(ascii: "0") }
    }
}
