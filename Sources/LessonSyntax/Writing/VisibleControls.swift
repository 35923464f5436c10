extension String {
    /// The text with a picture in place of each character that could steer a terminal.
    package func withVisibleControls(inCode: Bool) -> String {
        guard withBytes(\.mayNeedPictures) else { return self }
        return unicodeScalars.map { $0.picture(inCode: inCode) ?? String($0) }.joined()
    }

    /// The lines, with control characters made visible.
    package var visibleLines: [String] { lines.map { $0.withVisibleControls(inCode: true) } }
}

extension Bytes {
    /// A quick test that spares most texts the look at each scalar.
    fileprivate var mayNeedPictures: Bool {
        indices.contains { offset in
            switch self[offset] {
            case ..<UInt8(ascii: " "), 0x7F: true
            case 0xC2: self[orZero: offset + 1] < 0xA0
            // U+2028 to U+202E, and U+2066 to U+2069.
            case 0xE2: (0xA6...0xAE).contains(self[orZero: offset + 2])
            default: false
            }
        }
    }
}

extension Unicode.Scalar {
    /// Where Unicode's pictures of the ASCII control characters start, in their order.
    private static let controlPictures: UInt32 = 0x2400

    /// What to show in place of the scalar, or `nil` if it is safe as it is.
    func picture(inCode: Bool) -> String? {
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
