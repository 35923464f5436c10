private let slash: UInt8 = .init(ascii: "/")
private let dot: UInt8 = .init(ascii: ".")

/// Paths as text. These go by bytes: a slash before a combining mark is no `Character` of its own.
extension String {
    /// The names between the slashes.
    package var pathComponents: [String] {
        utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The last name, without any slashes after it.
    package var fileName: String {
        guard let last = utf8.lastIndex(where: { $0 != slash }) else { return self }
        let slashBefore = utf8[..<last].lastIndex(of: slash)
        let start = slashBefore.map(utf8.index(after:)) ?? startIndex
        return String(decoding: utf8[start...last], as: UTF8.self)
    }

    package var isAbsolutePath: Bool { utf8.first == slash }

    /// The path without its last name. Of a bare name it is `.`.
    package var parentPath: String {
        let parent = pathComponents.dropLast().joined(separator: "/")
        if isAbsolutePath { return "/" + parent }
        return parent.isEmpty ? "." : parent
    }

    /// In lowercase, without the dot.
    package var fileExtension: String {
        let name = fileName.utf8
        guard let lastDot = name.lastIndex(of: dot) else { return "" }
        return String(decoding: name[lastDot...].dropFirst(), as: UTF8.self).lowercased()
    }

    package static let markdownExtensions: [String] = ["md", "markdown"]
    /// Those of lessons and courses.
    package static let contentExtensions: [String] = ["json"] + markdownExtensions

    package var isNamedAsMarkdown: Bool { Self.markdownExtensions.contains(fileExtension) }

    /// The file name without its extension.
    package var fileStem: String {
        let name = fileName.utf8
        let end = name.lastIndex(of: dot) ?? name.endIndex
        return String(decoding: name[..<end], as: UTF8.self)
    }

    /// The path of `name` in this folder, with no `./` before it.
    package func appendingPath(_ name: String) -> String {
        if self == "." || isEmpty { return name }
        return utf8.last == slash ? self + name : self + "/" + name
    }
}
