import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// A `.lesson.json`.
package struct SettingsFile: Sendable {
    /// A settings file or a baseline cannot be used as it is.
    package struct Invalid: Error {
        let path: String
        package let diagnostics: [Diagnostic]
    }

    /// The file's content.
    private struct Stored: Decodable {
        let rules: [String: Settings.Level?]?
        let options: HouseStyle.Stored?
        let exceptions: [StoredException]?
        let baseline: String?
    }

    /// One of the file's `exceptions`.
    private struct StoredException: Decodable {
        let paths: [String]
        let ignore: [String]
    }

    /// Rules that do not apply to some paths.
    private struct Exception: Sendable {
        let patterns: [PathPattern]
        let ruleNames: [String]
    }

    package static let name: String = ".lesson.json"

    /// The absolute path of the folder that it lies in.
    let folder: String
    /// By the names of single rules.
    let levels: [String: Settings.Level]
    let style: HouseStyle
    /// An absolute path.
    let baseline: String?
    private let exceptions: [Exception]

    package init(_ input: Input) throws(Invalid) {
        let file = LoadedFile(input, as: Self.shape)
        let errors = Self.errors(in: file)
        guard errors.isEmpty, let stored: Stored = file.document.root?.decoded() else {
            throw Invalid(path: input.path, diagnostics: errors)
        }
        folder = input.parent
        levels = Self.levelsByRule(stored.rules ?? [:])
        style = stored.options.map(HouseStyle.init) ?? HouseStyle()
        baseline = stored.baseline.map { $0.isAbsolutePath ? $0 : input.parent.appendingPath($0) }
        exceptions = (stored.exceptions ?? []).map {
            Exception(
                patterns: $0.paths.map(PathPattern.init),
                ruleNames: $0.ignore.flatMap(Self.ruleNames))
        }
    }

    /// The names of the rules that the exceptions turn off for a file.
    func rulesExcepted(for input: Input) -> Set<String> {
        guard !exceptions.isEmpty else { return [] }
        let path = input.absolutePath.pathComponents.dropFirst(folder.pathComponents.count)
        let covering = exceptions.filter { $0.patterns.contains { $0.covers(path) } }
        return Set(covering.flatMap(\.ruleNames))
    }

    private static func ruleNames(of ruleOrGroup: String) -> [String] {
        Rule.named(ruleOrGroup)?.map(\.name) ?? []
    }

    /// The narrowest name wins, wherever it stands in the file.
    private static func levelsByRule(_ stated: [String: Settings.Level?])
        -> [String: Settings.Level]
    {
        func breadth(of name: String) -> Int {
            let names = ruleNames(of: name)
            // A rule is narrower than a group that holds nothing else.
            return names == [name] ? 0 : names.count
        }
        var levels: [String: Settings.Level] = [:]
        for (name, level) in stated.sorted(by: { breadth(of: $0.key) > breadth(of: $1.key) }) {
            for rule in ruleNames(of: name) { levels[rule] = level }
        }
        return levels
    }
}
