import LessonSyntax

/// A lesson's HTML as what it says, for an app to show in views of its own.
///
/// Tags are gone, references such as `&lt;` are resolved, and scripts and styles are left out.
/// Broken HTML gives what can be read of it. Text and addresses are as the author wrote them, so
/// escape them for wherever you put them, and check an address before you open it.
public struct RichText: Sendable, Hashable {
    /// The paragraphs, code, lists and so on, in order.
    public let blocks: [Block]
    /// Each `img` that has an address, in order. The blocks hold only their descriptions.
    public let pictures: [Picture]

    /// Reads HTML that may hold blocks: a question, an explanation or a lesson's body.
    ///
    /// - Parameter html: If it has no tags at all, its line breaks are kept.
    public init(html: String) {
        let document = HTMLDocument(html)
        blocks = document.blocks.map(Block.init)
        pictures = Picture.all(in: document)
    }

    /// Reads inline HTML: an option, a `why`, a hint or a takeaway.
    ///
    /// - Parameter inlineHTML: Its line breaks count as spaces.
    public init(inlineHTML: String) {
        let document = HTMLDocument(inlineHTML)
        let content = document.hasLostMarkup ? [.paragraph(document.runs)] : document.blocks
        blocks = content.map(Block.init)
        pictures = Picture.all(in: document)
    }

    /// The text without styles, and not wrapped.
    ///
    /// A blank line stands between blocks, a list's items have bullets or numbers, and tabs stand
    /// between the cells of a table.
    public var plainText: String {
        blocks.map(\.plainText).joinedSkippingEmpty(by: "\n\n")
    }
}

extension RichText {
    /// Text in one style. A line feed in it is a forced line break.
    public struct Run: Sendable, Hashable {
        public let text: String
        public let style: Style
        /// The address that the text links to, which may be relative.
        public let link: String?
    }

    /// A picture for an app to load.
    public struct Picture: Sendable, Hashable {
        /// It may be relative to the lesson's file.
        public let address: String
        /// What it shows, in plain text, or empty.
        public let description: String

        fileprivate static func all(in document: HTMLDocument) -> [Picture] {
            document.elements { $0 == .img }.compactMap { element in
                element[attribute: "src"].map {
                    Picture(address: $0.trimmed, description: element.pictureDescription ?? "")
                }
            }
        }
    }

    /// How a run stands out from plain text.
    public struct Style: OptionSet, Sendable, Hashable {
        public let rawValue: Int

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        /// Code, which runs left to right in any language.
        public static let code: Style = .init(rawValue: 1 << 0)
        /// Usually bold.
        public static let strong: Style = .init(rawValue: 1 << 1)
        /// Usually italic.
        public static let emphasis: Style = .init(rawValue: 1 << 2)
        /// Struck through.
        public static let struck: Style = .init(rawValue: 1 << 3)
        /// Underlined, as the word is that a question asks about.
        public static let underlined: Style = .init(rawValue: 1 << 4)
    }
}
