import LessonSyntax

/// Text in one style, safe to write to a terminal.
package struct Span: Sendable, Equatable {
    package struct Style: Sendable, Equatable {
        /// Middle tones of the 256. Many themes' own blue is lost on black, and their cyan on white.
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

        package static let plain: Style = Style()
        package static let strong: Style = Style(isBold: true)
        package static let faint: Style = Style(isFaint: true)
        package static let heading: Style = Style(colour: .blue, isBold: true)
        package static let good: Style = Style(colour: .green, isBold: true)
        package static let bad: Style = Style(colour: .red, isBold: true)
        package static let caution: Style = Style(colour: .magenta, isBold: true)
        package static let entry: Style = Style(isBold: true, isUnderlined: true, isCode: true)
        package static let cursor: Style = Style(isInverse: true, isCode: true)
        package static let key: Style = Style(isBold: true, isCode: true)
        package static let gutter: Style = Style(isFaint: true, isCode: true)
        package static let code: Style = Style(isCode: true)
        package static let link: Style = Style(isUnderlined: true, isCode: true)
    }

    package private(set) var text: String
    package var style: Style

    /// This is the one place where text is made safe: control characters become visible here.
    package init(_ text: String, _ style: Style = .plain) {
        self.style = style
        self.text = text
        guard text.unicodeScalars.contains(where: { Self.picture(of: $0, inCode: style.isCode) != nil }) else { return }
        self.text = text.unicodeScalars.map { Self.picture(of: $0, inCode: style.isCode) ?? String($0) }.joined()
    }

    package var width: Int { text.displayWidth }

    private static func picture(of scalar: Unicode.Scalar, inCode: Bool) -> String? {
        switch scalar.value {
        case 0x20..<0x7F: nil
        case 0x09: inCode ? nil : " "
        case 0..<0x20: Unicode.Scalar(0x2400 + scalar.value).map(String.init)
        case 0x7F: "␡"
        case 0x80...0x9F, 0x2028, 0x2029, 0x202D, 0x202E: "<\(scalar.codePoint)>"
        // In prose these steer direction as intended. In code they can make it read as something else.
        case 0x202A...0x202C, 0x2066...0x2069: inCode ? "<\(scalar.codePoint)>" : nil
        default: nil
        }
    }
}
