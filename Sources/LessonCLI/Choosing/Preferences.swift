import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

/// What the learner has chosen before, kept in `preferences.json` in the data folder.
struct Preferences {
    static let version: Int = 1

    private let path: String?
    private var members: [JSONValue.Member] = [JSONValue.Member("version", .integer(version))]
    /// A file that is damaged or from a newer version is left as it is.
    private var isForeign: Bool = false

    init(folder: String? = Environment.dataFolder) {
        path = folder?.appendingPath("preferences.json")
        guard let path, Files.kind(of: path) != nil else { return }
        let bytes: [UInt8] = Files.kind(of: path) == .file ? (try? Files.read(path, limit: 1 << 20)) ?? [] : []
        let root: JSONNode? = JSONDocument(SourceText(decoding: bytes)).root
        isForeign = root?["version"].integer != Self.version
        if let root, case .object(let stored) = JSONValue(root) { members = stored }
    }

    var language: LanguageTag? { JSONValue.object(members)["lang"]?.string.map(LanguageTag.init) }

    var direction: Direction? { JSONValue.object(members)["bidi"]?.string.flatMap(Direction.init) }

    mutating func remember(language: LanguageTag) throws(Failure) { try remember(language.text, as: "lang") }
    mutating func remember(direction: Direction) throws(Failure) { try remember(direction.rawValue, as: "bidi") }

    func workFile(of lesson: String) -> String? { JSONValue.object(members)["file:" + lesson]?.string }

    mutating func remember(workFile: String, of lesson: String) throws(Failure) {
        try remember(workFile, as: "file:" + lesson)
    }

    private mutating func remember(_ value: String, as key: String) throws(Failure) {
        guard JSONValue.object(members)[key] != .string(value) else { return }
        guard let path else { throw Failure("there is no home folder") }
        guard !isForeign else { throw Failure("\(path) is damaged or from a newer version") }
        members = members.filter { $0.key != key } + [JSONValue.Member(key, .string(value))]
        do {
            try Files.makeFolders(path.parentPath, mode: 0o700)
            try Files.replace(path, with: Array((JSONValue.object(members).indented + "\n").utf8))
        } catch {
            throw Failure("cannot write \(path): \(error)")
        }
    }
}
