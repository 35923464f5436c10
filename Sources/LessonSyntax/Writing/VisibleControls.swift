extension String {
    /// The text with a picture in place of each character that could steer a terminal.
    package func withVisibleControls(inCode: Bool) -> String {
        let needsPictures = unicodeScalars.contains { $0.picture(inCode: inCode) != nil }
        guard needsPictures else { return self }
        return unicodeScalars.map { $0.picture(inCode: inCode) ?? String($0) }.joined()
    }

    /// The lines, with control characters made visible.
    package var visibleLines: [String] { lines.map { $0.withVisibleControls(inCode: true) } }
}

extension Unicode.Scalar {
    /// Where Unicode's pictures of the ASCII control characters start, in their order.
    private static let controlPictures: UInt32 = 0x2400

    /// What to show in place of the scalar, or `nil` if it is safe as it is.
    fileprivate func picture(inCode: Bool) -> String? {
        switch self {
        case " "..."~": nil
        case "\t": inCode ? nil : " "
        case "\0"..<" ": Unicode.Scalar(Self.controlPictures + value).map { String($0) }
        case "\u{7F}": "␡"
        // The upper controls, the line and paragraph separators, and the direction overrides.
        case "\u{80}"..."\u{9F}", "\u{2028}", "\u{2029}", "\u{202D}", "\u{202E}": "<\(codePoint)>"
        // In prose, embeddings and isolates steer direction as intended. Code they can disguise.
        case "\u{202A}"..."\u{202C}", "\u{2066}"..."\u{2069}": inCode ? "<\(codePoint)>" : nil
        default: nil
        }
    }
}
