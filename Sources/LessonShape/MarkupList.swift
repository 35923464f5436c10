import LessonSyntax

/// A file's strings that hold HTML, in the order of the file.
package struct MarkupList: Sendable {
    package struct Entry: Sendable {
        /// That of its node.
        package let index: Int
        package let text: String
        /// Whether it may hold blocks.
        package let isBlock: Bool
    }

    private static var usualCount: Int { 64 }
    private static var nowhere: Int32 { -1 }

    package private(set) var entries: [Entry] = []
    /// Among the `entries`, by the index of a node.
    private var places: [Int32] = []

    package init() {}

    /// An empty list with room for the strings of `document`.
    init(for document: JSONDocument) {
        entries.reserveCapacity(Self.usualCount)
        places = Array(repeating: Self.nowhere, count: document.nodeCount)
    }

    mutating func append(_ node: JSONNode, isBlock: Bool) {
        places[node.index] = Int32(entries.count)
        entries.append(Entry(index: node.index, text: node.string ?? "", isBlock: isBlock))
    }

    /// Where the node's string stands among the `entries`.
    package func place(of node: JSONNode) -> Int? {
        guard places.indices.contains(node.index), places[node.index] != Self.nowhere else {
            return nil
        }
        return Int(places[node.index])
    }

    /// The node's text if it is among the `entries`, so that a model can share it.
    package func text(of node: JSONNode) -> String? { place(of: node).map { entries[$0].text } }
}
