import LessonModel
import LessonSyntax

/// The targets that a `Package.swift` spells out. It is untrusted code, so it is only read.
struct PackageManifest: Sendable {
    private struct Target {
        let module: String
        /// Its files and folders within what was handed in, each with a slash at its end.
        let sources: [String]
        let excluded: [String]

        func holds(_ file: Submission.File) -> Bool {
            sources.contains(where: (file.name + "/").hasPrefix) && !excludes(file)
        }

        func excludes(_ file: Submission.File) -> Bool {
            excluded.contains(where: (file.name + "/").hasPrefix)
        }
    }

    static let fileName: String = "Package.swift"

    /// Within what was handed in. It is empty, or has a slash at its end.
    let folder: String
    private var targets: [Target] = []
    /// The modules that are no programs.
    private(set) var libraries: Set<String> = []

    var modules: Set<String> { Set(targets.map(\.module)) }

    /// - Parameter files: The code that was handed in, which shows where a target without a path is.
    init(_ file: Submission.File, among files: [Submission.File]) {
        let code = SwiftText(of: file)
        folder = String(file.name.dropLast(Self.fileName.count))
        let calls = code.targetCalls
        let usualFolder = UsualFolder(in: folder, among: files)
        for (isLibrary, arguments) in calls {
            guard let name = code.strings(labelled: "name", among: arguments).first else {
                continue
            }
            let path = code.strings(labelled: "path", among: arguments).first
            // A path that is computed may be any, so only a folder of the target's name is trusted.
            let mayBeFlat = calls.count == 1 && !arguments.contains { code[$0] == "path" }
            let home =
                path.map(folder.descending)
                ?? usualFolder.home(ofTarget: name, mayBeFlat: mayBeFlat)
            let sources = code.strings(labelled: "sources", among: arguments).map(home.descending)
            let excluded = code.strings(labelled: "exclude", among: arguments).map(home.descending)
            let module = name.replacing(bytes: "-", with: "_")
            targets.append(
                Target(
                    module: module, sources: sources.isEmpty ? [home] : sources, excluded: excluded)
            )
            if isLibrary { libraries.insert(module) }
        }
    }

    func excludes(_ file: Submission.File) -> Bool {
        targets.contains { $0.excludes(file) }
    }

    /// With the targets of other packages, which it may depend on by their paths.
    func adding(_ others: [PackageManifest]) -> PackageManifest {
        let own = modules
        var joined = self
        joined.targets += others.flatMap(\.targets).filter { !own.contains($0.module) }
        return joined
    }

    /// The names of the files that these modules are built from.
    ///
    /// `nil` if a target's files are not where we look for them.
    func names(among files: [Submission.File], neededBy modules: Set<String>) -> Set<String>? {
        var unread = targets.filter { modules.contains($0.module) }
        var reached = Set(unread.map(\.module))
        var names: Set<String> = []
        while let target = unread.popLast() {
            let own = files.filter(target.holds)
            guard !own.isEmpty else { return nil }
            for file in own where names.insert(file.name).inserted {
                let imported = Set(SwiftText(of: file).imports.map(\.module))
                unread += targets.filter {
                    imported.contains($0.module) && reached.insert($0.module).inserted
                }
            }
        }
        return names
    }
}

/// Where SwiftPM looks for the targets that have no `path`.
private struct UsualFolder {
    private static let names: [String] = ["Sources", "Source", "src", "srcs"]

    private let path: String
    private let files: [Submission.File]

    init(in package: String, among files: [Submission.File]) {
        let paths = Self.names.map(package.descending)
        path = paths.first(where: files.hasFile) ?? paths[0]
        self.files = files
    }

    /// - Parameter mayBeFlat: Whether it can do without a folder of its own, as an only target can.
    func home(ofTarget name: String, mayBeFlat: Bool) -> String {
        let own = path.descending(name)
        return mayBeFlat && !files.hasFile(in: own) ? path : own
    }
}

extension [Submission.File] {
    fileprivate func hasFile(in folder: String) -> Bool { contains { $0.name.hasPrefix(folder) } }
}

extension String {
    fileprivate func descending(_ path: String) -> String {
        self + path.split(separator: "/").filter { $0 != "." }.map { $0 + "/" }.joined()
    }
}

extension SwiftText {
    /// Each `.target(…)` and `.executableTarget(…)`, with the tokens of its arguments.
    fileprivate var targetCalls: [(isLibrary: Bool, arguments: [Int])] {
        var calls: [(isLibrary: Bool, arguments: [Int])] = []
        var next = 0
        for index in tokens.indices where index >= next {
            // A target's dependencies are spelt `.target(…)` too.
            if self[index] == "dependencies", self[index + 2] == "[" {
                next = partner(of: index + 2) ?? tokens.count
            }
            guard ["target", "executableTarget"].contains(self[index]), self[index + 1] == "("
            else {
                continue
            }
            guard let end = partner(of: index + 1) else { break }
            next = end
            calls.append((self[index] == "target", outermost(in: index + 2..<end)))
        }
        return calls
    }

    /// An argument that is a string or an array of them. Nothing, if any of it is computed.
    fileprivate func strings(labelled label: String, among arguments: [Int]) -> [String] {
        guard let index = arguments.first(where: { self[$0] == label && self[$0 + 1] == ":" }),
            index + 2 < tokens.count, let end = partner(of: index + 2)
        else { return [] }
        let literals = (index + 2...end).map { self[$0] }.filter { !["[", ",", "]"].contains($0) }
        guard [",", ")"].contains(self[end + 1]), literals.allSatisfy({ $0.hasPrefix("\"") }) else {
            return []
        }
        return literals.map { String($0.dropFirst().dropLast()) }
    }
}
