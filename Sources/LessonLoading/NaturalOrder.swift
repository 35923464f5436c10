import LessonSyntax

extension String {
    /// Orders runs of digits by their value, so that `l-1-2` comes before `l-1-10`.
    package func naturallyPrecedes(_ other: String) -> Bool {
        withBytes { left in
            other.withBytes { right in
                var (here, there): (Int, Int) = (0, 0)
                while here < left.count, there < right.count {
                    guard left[here].isDigit, right[there].isDigit else {
                        if left[here] != right[there] { return left[here] < right[there] }
                        (here, there) = (here + 1, there + 1)
                        continue
                    }
                    let (mine, theirs): (Slice<Bytes>, Slice<Bytes>) = (left.digits(at: here), right.digits(at: there))
                    if mine.count != theirs.count { return mine.count < theirs.count }
                    if !mine.elementsEqual(theirs) { return mine.lexicographicallyPrecedes(theirs) }
                    (here, there) = (mine.endIndex, theirs.endIndex)
                }
                let (mine, theirs): (Int, Int) = (left.count - here, right.count - there)
                return mine == theirs ? left.lexicographicallyPrecedes(right) : mine < theirs
            }
        }
    }
}

extension Bytes {
    /// The digits at `start` without their leading zeros.
    fileprivate func digits(at start: Int) -> Slice<Bytes> {
        self[skipping(from: start) { $0 == "0" }..<skipping(from: start) { $0.isDigit }]
    }
}
