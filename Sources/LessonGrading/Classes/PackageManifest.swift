import LessonModel
import LessonSyntax

/// The targets that a `Package.swift` spells out. It is untrusted code, so it is only read.
struct PackageManifest: Sendable {
    private struct Target {
        let module: String
        /// Within what was handed in, with a slash at its end.
        let folder: String
    }

    static let fileName: String = "Package.swift"
    private static let targetKinds: Set<String> = ["target", "executableTarget"]

    private var targets: [Target] = []
    /// The modules that are no programs.
    private(set) var libraries: Set<String> = []

    var modules: Set<String> { Set(targets.map(\.module)) }

    init(_ file: Submission.File) {
        let code = SwiftText(of: file)
        let root = String(file.name.dropLast(Self.fileName.count))
        var next = 0
        for index in code.tokens.indices where index >= next {
            guard Self.targetKinds.contains(code[index]), code[index + 1] == "(" else { continue }
            guard let end = code.partner(of: index + 1) else { return }
            // A target's dependencies are spelt `.target(…)` too.
            next = end
            let arguments = code.outermost(in: index + 2..<end)
            guard let name = code.string(labelled: "name", among: arguments) else { continue }
            let path = code.string(labelled: "path", among: arguments) ?? "Sources/\(name)"
            let steps = path.split(separator: "/").filter { $0 != "." }
            let module = name.replacing(bytes: "-", with: "_")
            targets.append(Target(module: module, folder: root + steps.map { $0 + "/" }.joined()))
            if code[index] == "target" { libraries.insert(module) }
        }
    }

    /// The names of the files that these modules are built from.
    ///
    /// `nil` if a target's files are not where we look for them.
    func names(among files: [Submission.File], neededBy modules: Set<String>) -> Set<String>? {
        var unread = targets.filter { modules.contains($0.module) }
        var reached = Set(unread.map(\.module))
        var names: Set<String> = []
        while let target = unread.popLast() {
            let own = files.filter { $0.name.hasPrefix(target.folder) }
            guard !own.isEmpty else { return nil }
            for file in own where names.insert(file.name).inserted {
                let imported = SwiftText(of: file).imports
                let modules = Set(imported.map(\.module))
                unread += targets.filter {
                    modules.contains($0.module) && reached.insert($0.module).inserted
                }
            }
        }
        return names
    }
}

extension SwiftText {
    fileprivate func string(labelled label: String, among arguments: [Int]) -> String? {
        guard let index = arguments.first(where: { self[$0] == label && self[$0 + 1] == ":" }),
            self[index + 2].hasPrefix("\"")
        else { return nil }
        return String(self[index + 2].dropFirst().dropLast())
    }
}
