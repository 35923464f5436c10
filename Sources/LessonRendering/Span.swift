import LessonSyntax

/// Text in one style, safe to write to a terminal.
package struct Span: Sendable, Equatable {
    /// How a terminal draws text.
    package struct Style: Sendable, Equatable {
        /// Middle tones of the 256. Many themes' own blue is lost on black, and their cyan on
        /// white.
        package enum Colour: Int, Sendable {
            case red = 167
            case green = 28
            case blue = 33
            case magenta = 133
            case cyan = 31
        }

        package var colour: Colour?
        package var isBold: Bool = false
        package var isFaint: Bool = false
        package var isItalic: Bool = false
        package var isUnderlined: Bool = false
        package var isInverse: Bool = false
        /// Code is never mirrored, and is kept on one line where it fits.
        package var isCode: Bool = false

        package static let plain: Style = .init()
        package static let strong: Style = .init(isBold: true)
        package static let faint: Style = .init(isFaint: true)
        package static let heading: Style = .init(colour: .blue, isBold: true)
        package static let good: Style = .init(colour: .green, isBold: true)
        package static let bad: Style = .init(colour: .red, isBold: true)
        package static let caution: Style = .init(colour: .magenta, isBold: true)
        package static let entry: Style = .init(isBold: true, isUnderlined: true, isCode: true)
        package static let cursor: Style = .init(isInverse: true, isCode: true)
        package static let key: Style = .init(isBold: true, isCode: true)
        package static let gutter: Style = .init(isFaint: true, isCode: true)
        package static let code: Style = .init(isCode: true)
        package static let link: Style = .init(isUnderlined: true, isCode: true)
    }

    package private(set) var text: String
    package var style: Style

    /// This is the one place where text is made safe: control characters become visible here.
    package init(_ text: String, _ style: Style = .plain) {
        self.style = style
        self.text = text.withVisibleControls(inCode: style.isCode)
    }

    package var width: Int { text.displayWidth }

    /// Adds the text of a span of the same style, which is safe already.
    mutating func extend(by next: Span) {
        text += next.text
    }
}
