/// The elements whose ends a parser has not met, outermost first. It needs no allocation.
struct OpenElements: RandomAccessCollection {
    struct Element {
        let index: Int
        let nameHash: UInt64
    }

    private let room: UnsafeMutableBufferPointer<Element>
    private(set) var endIndex: Int = 0

    var startIndex: Int { 0 }
    var isFull: Bool { endIndex == Limits.htmlDepth }

    /// Calls `body` with an empty list, which must not outlive the call.
    @inline(__always) static func with<Result>(_ body: (OpenElements) -> Result) -> Result {
        withUnsafeTemporaryAllocation(of: Element.self, capacity: Limits.htmlDepth) { room in
            body(OpenElements(room: room))
        }
    }

    subscript(depth: Int) -> Element {
        precondition(indices.contains(depth))
        return room[depth]
    }

    mutating func append(_ element: Element) {
        precondition(!isFull)
        room.initializeElement(at: endIndex, to: element)
        endIndex += 1
    }

    mutating func removeLast() -> Element {
        defer { endIndex -= 1 }
        return self[endIndex - 1]
    }
}
