import LessonLoading
import LessonPlatform
import LessonSyntax

/// A `.lesson.json`.
package struct SettingsFile: Sendable {
    /// The file cannot be used as it is.
    package struct Invalid: Error {
        package let diagnostics: [Diagnostic]
    }

    package static let name: String = ".lesson.json"

    let folder: String
    private(set) var levels: [String: Settings.Level] = [:]
    private(set) var style: HouseStyle = HouseStyle()
    private(set) var exceptions: [(patterns: [String], ignored: [String])] = []
    private(set) var baseline: String?

    package static let shape: ObjectShape = {
        typealias Field = ObjectShape.Field
        let range: Shape = .object(
            ObjectShape(
                name: "range", fields: [Field("min", .integer, "The least."), Field("max", .integer, "The most.")]))
        let options: [Field] =
            HouseStyle.Counted.allCases.map { Field($0.rawValue, range, "How many `count-outside-style` allows.") } + [
                Field("languages", .list(.text), "The languages that `missing-translation` asks for."),
                Field(
                    "linkHosts", .list(.text), "The hosts, with their subdomains, that `link-host-not-allowed` allows."),
                Field("bannedPhrases", .list(.text), "What `banned-phrase` looks for, in any case."),
                Field(
                    "privateHosts", .list(.text), "Hosts that `--links` may contact although their address is private."),
                Field("linkSeconds", .positiveNumber, "How long `--links` waits for one answer. Without it, 10."),
            ]
        let exception: [Field] = [
            Field(
                "paths", .list(.text), .required,
                "Files or folders from here on. `*` is any part of a name, `**` any folders."),
            Field("ignore", .list(.text), .required, "The rules or groups that do not apply there."),
        ]
        return ObjectShape(
            name: "settings file",
            fields: [
                Field("version", .integerAmong([1]), "The version of this format. Without it, 1."),
                Field("rules", .map(.word(Settings.Level.allCases.map(\.rawValue))), "A level for each rule or group."),
                Field("options", .object(ObjectShape(name: "options object", fields: options)), "The rules' options."),
                Field(
                    "exceptions", .list(.object(ObjectShape(name: "exception", fields: exception))),
                    "Rules to leave out by path."),
                Field("baseline", .text, "The path, from here, of the faults that are let stand."),
            ])
    }()

    package init(_ input: Input) throws(Invalid) {
        folder = input.parent
        let file: LoadedFile = LoadedFile(input, as: Self.shape)
        var findings: Findings = Findings(in: file)
        findings.begin(.unknownKind, as: .error)
        func rules(namedBy node: JSONNode) -> [String] {
            guard let name = node.string else { return [] }
            if let rules = Rule.named(name) { return rules.map(\.name) }
            findings.add(
                "unknown rule \(name.quoted)",
                help: suggestion(for: name, among: Rule.knownNames, otherwise: "`lesson rules` lists them."), at: node)
            return []
        }
        if let root = file.document.root {
            // Groups first, so that a rule's own level wins wherever it stands.
            let entries: [(names: [String], level: JSONNode)] = root["rules"].values.map {
                (rules(namedBy: $0.key), $0)
            }
            for (names, level) in entries.sorted(by: { $0.names.count > $1.names.count }) {
                for name in names { levels[name] = level.string.flatMap(Settings.Level.init) }
            }
            exceptions = root["exceptions"].values.map {
                ($0["paths"].values.compactMap(\.string), $0["ignore"].values.flatMap(rules))
            }
            baseline = root["baseline"].string.map { $0.isAbsolutePath ? $0 : input.parent.appendingPath($0) }
            readOptions(root["options"], &findings)
        }
        // A typo here would quietly change what is checked, so even an unknown key is an error.
        let faults: [Diagnostic] = (Checker().check(file) + findings.diagnostics).map { diagnostic in
            var error: Diagnostic = diagnostic
            error.severity = .error
            return error
        }
        guard faults.isEmpty else { throw Invalid(diagnostics: faults) }
    }

    private mutating func readOptions(_ options: JSONNode, _ findings: inout Findings) {
        func texts(_ key: String) -> [String] { options[key].values.compactMap(\.string) }
        (style.languages, style.bannedPhrases) = (texts("languages"), texts("bannedPhrases").filter { !$0.isBlank })
        (style.linkHosts, style.privateHosts) = (
            texts("linkHosts").map { $0.lowercased() }, texts("privateHosts").map { $0.lowercased() }
        )
        style.linkSeconds = min(Double(options["linkSeconds"].literal) ?? style.linkSeconds, 600)
        for counted in HouseStyle.Counted.allCases where options[counted.rawValue].exists {
            let range: JSONNode = options[counted.rawValue]
            let (least, most): (Int, Int) = (range["min"].integer ?? 0, range["max"].integer ?? .max)
            if least <= most {
                style.counts[counted] = least...most
            } else {
                findings.add("min is above max", help: "Swap them.", at: range)
            }
        }
    }

    /// The numbers of the exceptions that cover a file.
    func exceptions(covering absolutePath: String) -> [Int] {
        guard !exceptions.isEmpty else { return [] }
        let path: ArraySlice<String> = absolutePath.pathComponents.dropFirst(folder.pathComponents.count)
        return exceptions.indices.filter { index in
            exceptions[index].patterns.contains { Self.matches($0.pathComponents.filter { $0 != "." }[...], path) }
        }
    }

    /// A pattern that matches a folder covers all that is in it.
    private static func matches(_ pattern: ArraySlice<String>, _ path: ArraySlice<String>) -> Bool {
        guard let first = pattern.first else { return true }
        if first == "**" {
            return (0...path.count).contains { matches(pattern.drop { $0 == "**" }, path.dropFirst($0)) }
        }
        return path.first.map { fnmatch(first, $0, 0) == 0 } == true && matches(pattern.dropFirst(), path.dropFirst())
    }
}
