import LessonModel
import LessonShape
import LessonSyntax
import LessonWorkspace

// What a settings file may hold. It is vetted before it is decoded, since a decoder stops at the
// first fault and knows no lines.
extension SettingsFile {
    private typealias Field = ObjectShape.Field

    package static let shape: ObjectShape = .init(
        name: "settings file",
        fields: [
            Field("version", .integerAmong([1]), "The version of this format. Without it, 1."),
            Field(
                "rules", .map(.word(Settings.Level.allCases.map(\.rawValue))),
                "A level for each rule or group."),
            Field("options", .object(optionsShape), "The rules' options."),
            Field("exceptions", .list(.object(exceptionShape)), "Rules to leave out by path."),
            Field("baseline", .text, "The path, from here, of the faults that are let stand."),
        ])

    private static var optionsShape: ObjectShape {
        let range = ObjectShape(
            name: "range",
            fields: [Field("min", .integer, "The least."), Field("max", .integer, "The most.")])
        let counts = HouseStyle.Counted.allCases.map {
            Field($0.rawValue, .object(range), "How many `count-outside-style` allows.")
        }
        let others = [
            Field(
                "require", .list(.word(HouseStyle.RequiredPart.allCases.map(\.rawValue))),
                "What `missing-part` asks for."),
            Field("languages", .list(.text), "The languages that `missing-translation` asks for."),
            Field(
                "linkHosts", .list(.text),
                "The hosts, with their subdomains, that `link-host-not-allowed` allows."),
            Field("bannedPhrases", .list(.text), "What `banned-phrase` looks for, in any case."),
            Field(
                "privateHosts", .list(.text),
                "Hosts that `--links` may contact although their address is private."),
            Field(
                "linkSeconds", .positiveNumber,
                "How long `--links` waits for one answer. Without it, 10."),
        ]
        return ObjectShape(name: "options object", fields: counts + others)
    }

    private static var exceptionShape: ObjectShape {
        let paths = Field(
            "paths", .list(.text), .required,
            "Files or folders from here on. `*` is any part of a name, `**` any folders.")
        let ignore = Field(
            "ignore", .list(.text), .required, "The rules or groups that do not apply there.")
        return ObjectShape(name: "exception", fields: [paths, ignore])
    }

    /// A typo would quietly change what is checked, so even an unknown key is an error.
    static func errors(in file: LoadedFile) -> [Diagnostic] {
        var findings = Findings(in: file)
        findings.begin(.unknownKind, as: .error)
        if let root = file.document.root {
            findUnknownRules(in: root, &findings)
            findEmptyRanges(in: root["options"], &findings)
        }
        var errors = Checker().check(file) + findings.diagnostics
        for index in errors.indices { errors[index].severity = .error }
        return errors
    }

    private static func findUnknownRules(in root: JSONNode, _ findings: inout Findings) {
        let withLevels = root["rules"].values.map(\.key)
        let excepted = root["exceptions"].values.flatMap { $0["ignore"].values }
        for node in withLevels + excepted {
            guard let name = node.string, Rule.named(name) == nil else { continue }
            let help = suggestion(
                for: name, among: Rule.knownNames, otherwise: "`lesson rules` lists them.")
            findings.add("unknown rule \(name.quoted)", help: help, at: node)
        }
    }

    private static func findEmptyRanges(in options: JSONNode, _ findings: inout Findings) {
        for counted in HouseStyle.Counted.allCases {
            let node = options[counted.rawValue]
            let range = HouseStyle.StoredRange(min: node["min"].integer, max: node["max"].integer)
            if range.closed == nil {
                findings.add("min is above max", help: "Swap them.", at: node)
            }
        }
    }
}
