import LessonSyntax
import LessonWorkspace

/// Why a check could not be made. For these causes, `lesson check` exits with 2.
public struct CheckFailure: Error, Sendable, CustomStringConvertible {
    /// What went wrong.
    public let message: String
    /// What may help.
    public let help: String?
    /// The faults of a settings file or a baseline that cannot be used. Otherwise empty.
    public let diagnostics: [Diagnostic]

    /// The diagnostics, the message and the help, each on a line.
    public var description: String {
        var lines = diagnostics.map(\.description) + [message]
        if let help { lines.append(help) }
        return lines.joined(separator: "\n")
    }

    init(_ message: String, help: String? = nil, diagnostics: [Diagnostic] = []) {
        self.message = message
        self.help = help
        self.diagnostics = diagnostics
    }

    /// - Parameter role: What the file was to be used as, such as "baseline".
    init(_ invalid: SettingsFile.Invalid, usedAs role: String) {
        self.init("cannot use the \(role) in \(invalid.path)", diagnostics: invalid.diagnostics)
    }
}

extension Rule {
    /// The rules that a name stands for, or a failure that suggests the nearest name.
    package static func known(as name: String) throws(CheckFailure) -> [Rule] {
        if let rules = named(name) { return rules }
        let suggestion = name.nearestSpelling(among: knownNames).map { "Did you mean `\($0)`?" }
        throw CheckFailure(
            "unknown rule \(name.quoted)", help: suggestion ?? "`lesson rules` lists them.")
    }
}

extension Workspace {
    /// The failure of a job that met no lesson and no course in the `paths` that the user named.
    package func nothingFound(to verb: String, in paths: [String], filesPassedOver: Int)
        -> CheckFailure
    {
        let place = paths.isEmpty ? "the workspace" : paths.joined(separator: ", ")
        return CheckFailure(
            "nothing to \(verb): no lesson or course in \(place)",
            help: remarkOnPassingOver(files: filesPassedOver))
    }

    /// A sentence on what was left alone, if anything was.
    package func remarkOnPassingOver(files count: Int) -> String? {
        var parts: [String] = []
        if count > 0 { parts.append(count.counting("other JSON file")) }
        if foldersPassedOver > 0 {
            parts.append(foldersPassedOver.counting("folder") + " (hidden, or node_modules)")
        }
        return parts.isEmpty ? nil : "Passed over \(parts.joined(separator: " and "))."
    }
}
