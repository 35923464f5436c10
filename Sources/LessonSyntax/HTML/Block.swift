/// What a piece of HTML says, without how it was marked up.
package enum Block: Sendable, Equatable {
    case paragraph([Run])
    case heading(level: Int, [Run])
    /// `numbers` has one for each item, or is `nil` for bullets.
    case list(numbers: [ListNumber]?, items: [[Block]])
    case code(CodeBlock)
    case table(Table)
    case quote([Block])
    case callout(title: [Run], [Block])
    case figure(description: String, caption: [Run])
    case rule
    /// Text that has lost its markup, so that its line breaks are all the structure there is.
    case lines([String])
}

/// Text in one style. White space is collapsed, and a line feed is a forced break.
package struct Run: Sendable, Equatable {
    /// The ways in which text can stand out.
    package struct Style: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let code: Style = .init(rawValue: 1)
        package static let strong: Style = .init(rawValue: 2)
        package static let emphasis: Style = .init(rawValue: 4)
        package static let struck: Style = .init(rawValue: 8)
        package static let underlined: Style = .init(rawValue: 32)
        /// A bracket or a sign that stands in for layout. Logs and stamps hold readings, which lack it.
        static let grouping: Style = .init(rawValue: 16)
    }

    package var text: String
    package var style: Style
    package var link: String?

    package init(text: String, style: Style = [], link: String? = nil) {
        self.text = text
        self.style = style
        self.link = link
    }
}

/// A grid of inline text. A cell that spans others is followed by empty ones.
package struct Table: Sendable, Equatable {
    /// One row of cells.
    package struct Row: Sendable, Equatable {
        package var cells: [[Run]]
        package var isHeader: Bool
    }

    package var caption: [Run]
    package var rows: [Row]
}

/// A listing, with its white space as written.
package struct CodeBlock: Sendable, Equatable {
    package var title: String?
    package var language: String?
    package var text: String
    /// Where its `pre` starts, if it comes from HTML. Equal blocks may differ in it.
    package var offset: Int?

    package init(title: String?, language: String?, text: String) {
        self.title = title
        self.language = language
        self.text = text
    }

    package static func == (one: CodeBlock, other: CodeBlock) -> Bool {
        one.title == other.title && one.language == other.language && one.text == other.text
    }
}

extension Block {
    /// Whether it is a heading that a table of contents would list.
    package var startsSection: Bool {
        if case .heading(let level, _) = self { level <= 3 } else { false }
    }

    /// Its words as plain text, with an entry for each paragraph, row or line of code.
    package var readings: [String] {
        switch self {
        case .paragraph(let runs), .heading(_, let runs): [runs.reading]
        case .list(_, let items): items.joined().flatMap(\.readings)
        case .code(let block): block.text.lines
        case .table(let table):
            [table.caption.reading]
                + table.rows.map { $0.cells.map(\.reading).joined(separator: " · ") }
        case .quote(let content): content.flatMap(\.readings)
        case .callout(let title, let content): [title.reading] + content.flatMap(\.readings)
        case .figure(let description, let caption): [caption.reading, description]
        case .rule: []
        case .lines(let lines): lines
        }
    }
}
