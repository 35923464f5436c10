/// Counts the runs of bytes that hold a marked one, in a text that comes sixteen bytes at a time.
///
/// A run is a row of 1 bits. Adding its marks to it carries a 1 out into the byte after it, and a
/// run without marks carries nothing. So there is no branch for each run.
struct RunCounter {
    /// Of the runs that have ended.
    private(set) var count: Int = 0
    /// 1 if the bytes so far end in a run with a mark.
    private var carry: UInt64 = 0

    @inline(__always) mutating func add(runs: LaneMask, countingThoseWith marks: LaneMask) {
        let marks = (marks .& runs).halves
        add(runs: runs.halves.low, marks: marks.low)
        add(runs: runs.halves.high, marks: marks.high)
    }

    @inline(__always) private mutating func add(runs: UInt64, marks: UInt64) {
        let marked = runs.addingReportingOverflow(marks)
        let sum = marked.partialValue.addingReportingOverflow(carry)
        carry = marked.overflow || sum.overflow ? 1 : 0
        count &+= (sum.partialValue & ~runs).nonzeroBitCount
    }
}
