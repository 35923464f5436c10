import LessonPlatform
import LessonSyntax

/// The names of a class, as a teacher lists them or a learning platform exports them.
struct Roster {
    /// How many rows of titles and notes may stand above a spreadsheet's header.
    private static let headerReach: Int = 50
    private static let mostParts: Int = 12
    private static let nameHeadings: [String] = ["fullname", "studentname", "name", "student"]
    private static let firstNameHeadings: [String] = [
        "firstname", "givenname", "forename", "first",
    ]
    private static let lastNameHeadings: [String] = ["lastname", "surname", "familyname", "last"]

    let names: [String]
    /// Whether it has several columns, and no header says which hold the names.
    let isGuessed: Bool
    /// The places among the names, by their letters.
    private var exact: [String: [Int]] = [:]
    /// The same with the words turned round, as in "Byron, Ada".
    private var turned: [String: [Int]] = [:]

    init(path: String) throws(CommandFailure) {
        let source: SourceText
        do {
            source = SourceText(decoding: try Files.read(path, limit: Limits.fileBytes))
        } catch {
            throw CommandFailure("cannot read the roster \(path): \(error)")
        }
        guard source.firstUndecodable == nil, !source.looksBinary else {
            throw CommandFailure("the roster \(path) is not UTF-8 text", help: "Save it as that.")
        }
        let isSheet = ["csv", "tsv"].contains(path.fileExtension.lowercased())
        let text = source.string
        let readings = isSheet ? Self.readings(of: text) : []
        let headed = isSheet ? Self.names(underHeaderOf: readings) : Self.names(inList: text)
        let rows = headed == nil ? Self.rows(among: readings) : []
        isGuessed = rows.contains { row in row.count { !$0.isBlank } > 1 }
        let cells = headed ?? rows.compactMap(\.first)
        names = cells.map(\.collapsingSpaces.trimmed).filter { !$0.isEmpty }
        guard !names.isEmpty else { throw CommandFailure("the roster \(path) has no name") }

        for (place, name) in names.enumerated() {
            let words = Self.words(of: name)
            exact[words.joined(), default: []].append(place)
            for cut in words.indices.dropFirst().prefix(8) {
                turned[(words[cut...] + words[..<cut]).joined(), default: []].append(place)
            }
        }
    }

    /// The places of those who may have handed in a file or a folder of this name.
    func places(ofSubmission name: String) -> [Int] {
        // Learning platforms and students put more before and after a name.
        let parts = name.replacing(bytes: " - ", with: "_").split { "_()".contains($0) }
            .prefix(Self.mostParts).map { Self.words(of: String($0)).joined() }
        for length in parts.indices.map({ $0 + 1 }).reversed() {
            for start in 0...parts.count - length {
                let letters = parts[start..<start + length].joined()
                if let places = exact[letters] ?? turned[letters] { return places }
            }
        }
        return []
    }

    /// So that `José Byron` is `jose-byron`.
    private static func words(of name: String) -> [String] {
        name.lowercased().split { !$0.isLetter && !$0.isNumber }.map { String($0.map(unaccented)) }
    }

    private static func unaccented(_ letter: Character) -> Character {
        guard !letter.isASCII else { return letter }
        // Unicode names such a letter as in LATIN SMALL LETTER E WITH ACUTE.
        let name = letter.unicodeScalars.first?.properties.name?.split(separator: " ") ?? []
        // Arabic is often typed without its vowel signs, and without the hamza on an alef.
        if name.first == "ARABIC", let base = letter.unicodeScalars.first {
            return name.starts(with: ["ARABIC", "LETTER", "ALEF", "WITH"]) ? "ا" : Character(base)
        }
        guard name.first == "LATIN", name.count > 3, name[3].count == 1 else { return letter }
        return Character(name[3].lowercased())
    }

    private static func names(inList text: String) -> [String] {
        let lines = text.lines.drop(while: \.isBlank)
        let hasHeading = lines.first.map { nameColumns(in: [$0]) != nil } ?? false
        return Array(lines.dropFirst(hasHeading ? 1 : 0))
    }

    /// The rows as each delimiter parts them.
    private static func readings(of text: String) -> [[[String]]] {
        SheetScanner.delimiters.map { delimiter in
            var scanner = SheetScanner(text, delimiter: delimiter)
            return scanner.rows().map(\.cells)
        }
    }

    /// `nil` if no header has a column of names.
    private static func names(underHeaderOf readings: [[[String]]]) -> [String]? {
        for rows in readings {
            for (top, header) in rows.prefix(headerReach).enumerated() {
                guard let columns = nameColumns(in: header) else { continue }
                return rows[(top + 1)...].filter { $0 != header }.map { row in
                    columns.compactMap { row.dropFirst($0).first }.joined(separator: " ")
                }
            }
        }
        return nil
    }

    /// The delimiter is the one that parts the most rows. A comma may be part of a name.
    private static func rows(among readings: [[[String]]]) -> [[String]] {
        let rows = readings.reversed().max { one, other in
            one.count { $0.count > 1 } < other.count { $0.count > 1 }
        }
        return rows ?? []
    }

    private static func nameColumns(in header: [String]) -> [Int]? {
        let headings = header.map { words(of: $0).joined() }
        func column(among wanted: [String]) -> Int? {
            wanted.lazy.compactMap(headings.firstIndex).first
        }
        if let first = column(among: firstNameHeadings), let last = column(among: lastNameHeadings)
        {
            return [first, last]
        }
        return column(among: nameHeadings).map { [$0] }
    }
}
