/// Paths as text. These go by bytes, since a slash before a combining mark is no `Character` of its own.
extension String {
    package var pathComponents: [String] { utf8.split(separator: 0x2F).map { String(decoding: $0, as: UTF8.self) } }

    package var fileName: String {
        guard let last = utf8.lastIndex(where: { $0 != 0x2F }) else { return self }
        let start: Index = utf8[..<last].lastIndex(of: 0x2F).map(utf8.index(after:)) ?? startIndex
        return String(decoding: utf8[start...last], as: UTF8.self)
    }

    package var isAbsolutePath: Bool { utf8.first == 0x2F }

    package var parentPath: String {
        let parent: String = pathComponents.dropLast().joined(separator: "/")
        return isAbsolutePath ? "/" + parent : parent.isEmpty ? "." : parent
    }

    /// In lowercase, without the dot.
    package var fileExtension: String {
        let name: String.UTF8View = fileName.utf8
        guard let dot = name.lastIndex(of: 0x2E) else { return "" }
        return String(decoding: name[dot...].dropFirst(), as: UTF8.self).lowercased()
    }

    /// The file name without its extension.
    package var fileStem: String {
        let name: String.UTF8View = fileName.utf8
        return String(decoding: name[..<(name.lastIndex(of: 0x2E) ?? name.endIndex)], as: UTF8.self)
    }

    package func appendingPath(_ name: String) -> String {
        self == "." || isEmpty ? name : utf8.last == 0x2F ? self + name : self + "/" + name
    }
}
