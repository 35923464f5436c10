extension RichText {
    /// A paragraph, a list or the like: some text of its own, and the blocks inside it.
    ///
    /// Later versions may add kinds. To show one that you do not know, show its `runs` and then its
    /// `children`.
    public struct Block: Sendable, Hashable {
        /// What a block is.
        public struct Kind: Sendable, Hashable, CustomStringConvertible {
            /// The kind's name.
            public let description: String

            private init(_ name: String) {
                description = name
            }

            /// Running text.
            public static let paragraph: Kind = .init("paragraph")
            /// A heading, with a `level`.
            public static let heading: Kind = .init("heading")
            /// Code as it was written, in one run. It may have a `language` and a `title`.
            public static let code: Kind = .init("code")
            /// Its children are list items.
            public static let list: Kind = .init("list")
            /// Its children are its content. In a numbered list it has a `number`.
            public static let listItem: Kind = .init("listItem")
            /// Its runs are its caption, and its children are rows.
            public static let table: Kind = .init("table")
            /// Its children are cells.
            public static let row: Kind = .init("row")
            /// A row of a table that names the columns.
            public static let headerRow: Kind = .init("headerRow")
            /// The text of one column in one row.
            public static let cell: Kind = .init("cell")
            /// Its children are what is quoted.
            public static let quote: Kind = .init("quote")
            /// A note set apart. Its runs are its title, and its children are its content.
            public static let callout: Kind = .init("callout")
            /// A picture. Its runs are its caption, and its child, if any, describes it.
            public static let figure: Kind = .init("figure")
            /// A dividing line.
            public static let rule: Kind = .init("rule")
        }

        public let kind: Kind
        /// The block's own text.
        public internal(set) var runs: [Run] = []
        /// The blocks inside it.
        public internal(set) var children: [Block] = []
        /// A heading's level, from 1 for the highest.
        public internal(set) var level: Int?
        /// An item's number in a numbered list.
        public internal(set) var number: Int?
        /// The language of code, such as `swift`.
        public internal(set) var language: String?
        /// The title of code, such as the name of its file.
        public internal(set) var title: String?
    }
}

extension RichText.Block {
    /// The text of the block and of all inside it, as in ``RichText/plainText``.
    public var plainText: String {
        let own = runs.map(\.text).joined()
        let inner = children.map(\.plainText)
        switch kind {
        case .row, .headerRow:
            return inner.joined(separator: "\t")
        case .listItem:
            let marker = number.map { "\($0). " } ?? "• "
            let lines = inner.joinedSkippingEmpty(by: "\n")
                .split(separator: "\n", omittingEmptySubsequences: false)
            let indent = String(repeating: " ", count: marker.count)
            return marker + lines.joined(separator: "\n" + indent)
        case .quote, .callout:
            return ([own] + inner).joinedSkippingEmpty(by: "\n\n")
        default:
            return ([title ?? "", own] + inner).joinedSkippingEmpty(by: "\n")
        }
    }
}

extension [String] {
    func joinedSkippingEmpty(by separator: String) -> String {
        filter { !$0.isEmpty }.joined(separator: separator)
    }
}
