/// What a piece of HTML says, without how it was marked up.
package enum Block: Sendable, Equatable {
    case paragraph([Run])
    case heading(level: Int, [Run])
    /// `start` is the first number, or `nil` for bullets.
    case list(start: Int?, items: [[Block]])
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
    package struct Style: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let code: Style = Style(rawValue: 1)
        package static let strong: Style = Style(rawValue: 2)
        package static let emphasis: Style = Style(rawValue: 4)
        package static let struck: Style = Style(rawValue: 8)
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

package struct Table: Sendable, Equatable {
    package struct Row: Sendable, Equatable {
        package var cells: [[Run]]
        package var isHeader: Bool
    }

    package var caption: [Run]
    package var rows: [Row]
}

package struct CodeBlock: Sendable, Equatable {
    package var title: String?
    package var language: String?
    package var text: String

    package init(title: String?, language: String?, text: String) {
        self.title = title
        self.language = language
        self.text = text
    }
}
