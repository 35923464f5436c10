import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What the learner has chosen before, kept in `preferences.json`.
///
/// The file is read at each use, since another `lesson` may be running too.
package struct Preferences: Sendable {
    /// Why a choice could not be kept.
    package enum SaveError: Error, CustomStringConvertible {
        case noHome
        /// Such a file is left as it is.
        case foreignFile(path: String)
        case cannotWrite(path: String, cause: String)

        package var description: String {
            switch self {
            case .noHome: "there is no home folder"
            case .foreignFile(let path): "\(path) is damaged or from a newer version"
            case .cannotWrite(let path, let cause): "cannot write \(path): \(cause)"
            }
        }
    }

    /// The file is a flat object. Keys that this version does not know are kept.
    private typealias Values = [String: JSONValue]

    private enum Key {
        case version, language, direction, folder, dailyLimit
        case workFile(lesson: String)

        var name: String {
            switch self {
            case .version: "version"
            case .language: "lang"
            case .direction: "bidi"
            case .folder: "folder"
            case .dailyLimit: "dailyLimit"
            case .workFile(let lesson): "file:" + lesson
            }
        }
    }

    private static let version: JSONValue = .integer(1)
    private static let largestSize: Int = 1 << 20

    private let path: String?
    /// Whether new choices are written down, which `--no-progress` forbids.
    package var remembers: Bool = true

    /// Without a folder there are no preferences, and none can be kept.
    package init(folder: String?) {
        path = folder?.appendingPath("preferences.json")
    }

    /// The preferences in the user's data folder.
    package static var standard: Preferences { Preferences(folder: Environment.dataFolder) }

    /// Names the file and its fault, if it is there and cannot be read.
    package var fault: String? {
        guard let path, read().isEmpty else { return nil }
        let size = (try? Files.status(of: path).size) ?? 0
        guard size > Self.largestSize else { return "\(path) is damaged" }
        return "\(path) is larger than the limit of \(Self.largestSize >> 20) MB"
    }

    var language: LanguageTag? { self[.language].map(LanguageTag.init) }

    var direction: Direction? { self[.direction].flatMap(Direction.init) }

    /// Where the files of practice are kept.
    var folder: String? { self[.folder] }

    /// How many items to review in a day. A number is read as well as its text.
    package var dailyLimit: Int? {
        let value = read()[Key.dailyLimit.name]
        return value.flatMap { Int($0.string ?? $0.compact) }.flatMap { $0 > 0 ? $0 : nil }
    }

    /// The file in which the learner last worked on a lesson's exercise.
    func workFile(of lesson: String) -> String? {
        self[.workFile(lesson: lesson)]
    }

    /// The lessons whose remembered file this is.
    func lessons(workedOnIn path: String) -> [String] {
        let prefix = Key.workFile(lesson: "").name
        return read().filter { $0.key.hasPrefix(prefix) && $0.value.string == path }
            .map { String($0.key.dropFirst(prefix.count)) }
    }

    package func remember(language: LanguageTag) throws(SaveError) {
        try remember(language.text, as: .language)
    }

    package func remember(direction: Direction) throws(SaveError) {
        try remember(direction.rawValue, as: .direction)
    }

    func remember(folder: String) throws(SaveError) {
        try remember(folder, as: .folder)
    }

    package func remember(dailyLimit: Int) throws(SaveError) {
        try remember(String(dailyLimit), as: .dailyLimit)
    }

    func remember(workFile: String, of lesson: String) throws(SaveError) {
        try remember(workFile, as: .workFile(lesson: lesson))
    }

    private subscript(key: Key) -> String? { read()[key.name]?.string }

    /// A file that cannot be read gives no values, not even a version.
    private func read() -> Values {
        guard let path, let kind = Files.kind(of: path) else {
            return [Key.version.name: Self.version]
        }
        guard kind == .file, let bytes = try? Files.read(path, limit: Self.largestSize) else {
            return [:]
        }
        let decoder = JSONDecoder()
        // People edit this file by hand, and leave comments and trailing commas.
        decoder.allowsJSON5 = true
        return (try? decoder.decode(Values.self, from: Data(bytes))) ?? [:]
    }

    private func remember(_ value: String, as key: Key) throws(SaveError) {
        guard remembers else { return }
        var values = read()
        guard values.updateValue(.string(value), forKey: key.name) != .string(value) else { return }
        guard let path else { throw .noHome }
        guard values[Key.version.name] == Self.version else { throw .foreignFile(path: path) }

        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        do {
            try Files.makeFolders(path.parentPath, mode: 0o700)
            try Files.replace(path, with: Array(encoder.encode(values)) + "\n".utf8)
        } catch {
            throw .cannotWrite(path: path, cause: "\(error)")
        }
    }
}
