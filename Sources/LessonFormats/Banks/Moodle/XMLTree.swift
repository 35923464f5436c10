import LessonSyntax

/// An element of an XML file that was read.
struct XMLTree: Sendable {
    let name: String
    let line: Int
    var attributes: [String: String] = [:]
    var children: [XMLTree] = []
    /// Its own characters, without those of its children.
    var text: String = ""
    /// All that stands between its tags, in the file's bytes.
    var content: ArraySlice<UInt8> = []

    subscript(name: String) -> XMLTree? { children.first { $0.name == name } }

    func all(_ name: String) -> [XMLTree] { children.filter { $0.name == name } }
}

/// Reads XML without its DTD, so that no entity can load a file or grow.
struct XMLReader {
    private static let deepest: Int = 64

    private let bytes: [UInt8]
    private var offset: Int = 0
    private var finder: PositionFinder

    static func root(of source: SourceText) throws(BankError) -> XMLTree {
        var reader = XMLReader(bytes: source.bytes, finder: PositionFinder(source.bytes))
        try reader.skipProlog()
        guard reader.isAt("<") else { throw reader.fault("it has no element") }
        let root = try reader.element(depth: 1)
        try reader.skipProlog()
        guard reader.offset == reader.bytes.count else {
            throw reader.fault("there is more after </\(root.name)>")
        }
        return root
    }

    private mutating func skipProlog() throws(BankError) {
        while true {
            _ = take(while: \.isSpace)
            if isAt("<!DOCTYPE") {
                guard !(try take(through: ">")).contains(UInt8(ascii: "[")) else {
                    throw fault("it declares entities of its own, which are never expanded")
                }
            } else if try !skipsRemark() {
                return
            }
        }
    }

    /// Passes over a comment or a processing instruction.
    private mutating func skipsRemark() throws(BankError) -> Bool {
        if isAt("<!--") {
            _ = try take(through: "-->")
        } else if isAt("<?") {
            _ = try take(through: "?>")
        } else {
            return false
        }
        return true
    }

    private mutating func element(depth: Int) throws(BankError) -> XMLTree {
        guard depth <= Self.deepest else {
            throw fault("it is nested more than \(Self.deepest) levels deep")
        }
        let line = finder.position(at: offset).line
        offset += 1
        var element = XMLTree(name: try name(), line: line)
        element.attributes = try attributes()
        if skips("/>") { return element }
        guard skips(">") else { throw fault("the tag <\(element.name) does not end") }

        let start = offset
        while !isAt("</") {
            guard offset < bytes.count else {
                throw fault("it ends inside the <\(element.name)> of line \(line)")
            }
            if skips("<![CDATA[") {
                element.text += String(decoding: try take(through: "]]>"), as: UTF8.self)
            } else if !isAt("<") {
                element.text += Self.decoded(take { $0 != "<" })
            } else if try !skipsRemark() {
                element.children.append(try self.element(depth: depth + 1))
            }
        }
        element.content = bytes[start..<offset]
        offset += 2
        let closed = try name()
        _ = take(while: \.isSpace)
        guard closed == element.name, skips(">") else {
            throw fault("</\(closed)> stands where the <\(element.name)> of line \(line) must end")
        }
        return element
    }

    private mutating func attributes() throws(BankError) -> [String: String] {
        var attributes: [String: String] = [:]
        while true {
            _ = take(while: \.isSpace)
            if offset == bytes.count || isAt(">") || isAt("/") { return attributes }
            let key = try name()
            let equals = take { $0.isSpace || $0 == "=" }
            guard equals.contains(UInt8(ascii: "=")), let quote = ["\"", "'"].first(where: isAt)
            else { throw fault("the attribute \(key.quoted) has no value in quotes") }
            offset += 1
            attributes[key] = Self.decoded(try take(through: quote))
        }
    }

    private mutating func name() throws(BankError) -> String {
        let name = take { $0.isAlphanumeric || $0.isOne(of: "_-.:") || $0 >= 0x80 }
        guard !name.isEmpty else { throw fault("a < that starts no tag must be written &lt;") }
        return String(decoding: name, as: UTF8.self)
    }

    private static func decoded(_ bytes: ArraySlice<UInt8>) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        return bytes.contains(UInt8(ascii: "&")) ? text.decodingEntities : text
    }

    private func isAt(_ text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

    private mutating func skips(_ text: String) -> Bool {
        guard isAt(text) else { return false }
        offset += text.utf8.count
        return true
    }

    private mutating func take(while matches: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let taken = bytes[offset...].prefix(while: matches)
        offset = taken.endIndex
        return taken
    }

    /// What stands before `ending`, which is passed over too.
    private mutating func take(through ending: String) throws(BankError) -> ArraySlice<UInt8> {
        let start = offset
        let first = ending.utf8.first
        let end = bytes[start...].indices.first {
            bytes[$0] == first && bytes[$0...].starts(with: ending.utf8)
        }
        guard let end else { throw fault("what starts here has no \(ending) to end it") }
        offset = end + ending.utf8.count
        return bytes[start..<end]
    }

    private mutating func fault(_ cause: String) -> BankError {
        let position = finder.position(at: offset)
        return BankError(
            line: position.line,
            message: "the XML cannot be read at column \(position.column): \(cause)",
            help: "Mend it there, or export the questions from Moodle again.")
    }
}
