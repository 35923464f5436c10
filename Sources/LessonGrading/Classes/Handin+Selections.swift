import LessonModel
import LessonSyntax

extension Handin {
    /// The choices of these files to try in turn, until one of them builds.
    package func selections(for assignment: Assignment) -> [Handin] {
        guard assignment.language == .swift else { return [self] }
        var choices = [self]
        if let outermost = manifests.min(by: { $0.name.count < $1.name.count }) {
            let manifest = PackageManifest(outermost)
            let imported = assignment.checks.isEmpty ? SwiftText(assignment.tests).imports : []
            let tested = manifest.modules.intersection(imported.map(\.module))
            if tested.isEmpty {
                choices += [manifest.modules, manifest.libraries].map {
                    narrowed(to: $0, by: manifest)
                }
            } else {
                choices.insert(narrowed(to: tested, by: manifest), at: 0)
            }
        }
        choices += withFewerAndFewerFiles
        var seen: Set<[String]> = []
        return choices.filter {
            seen.insert($0.files.map(\.name)).inserted && holdsTheAnswer($0, to: assignment)
        }
    }

    private var withFewerAndFewerFiles: [Handin] {
        var fewer = self
        fewer.leaveOut(Self.ownTests, where: Self.isSwiftTest)
        var choices = [fewer]
        fewer.leaveOut("as playgrounds") { $0.name.includes(".playground/") }
        choices.append(fewer)
        #if os(Linux)
            fewer.leaveOut(Self.onlyForApple, where: AppleInterface.mayBeNeeded)
            choices.append(fewer)
        #endif
        return choices
    }

    /// Without the scripts, the examples and the other targets that lie beside these modules.
    private func narrowed(to modules: Set<String>, by manifest: PackageManifest) -> Handin {
        guard let names = manifest.names(among: files, neededBy: modules) else { return self }
        var package = self
        package.leaveOut("as no part of the targets that are tested") { !names.contains($0.name) }
        return package
    }

    /// False if a file that is left out may be the answer, and what is kept a starter or a backup.
    private func holdsTheAnswer(_ choice: Handin, to assignment: Assignment) -> Bool {
        let kept = Set(choice.files.map(\.name))
        let leftOut = files.filter { !kept.contains($0.name) }.map(SwiftText.init(of:))
        guard !leftOut.isEmpty else { return true }
        let checks = SwiftText(assignment.codeOfChecks)
        let used = checks.tokens.indices.filter { checks[$0 - 1] != "." }.map { checks[$0] }
        // A student may have copied the tests, with their names.
        let needed = Set(used).subtracting(checks.functionsAndTypes)
        return leftOut.allSatisfy { needed.isDisjoint(with: $0.functionsAndTypes) }
    }

    private static func isSwiftTest(_ file: Submission.File) -> Bool {
        SwiftText(of: file).tokens.contains { $0.text == "@testable" }
    }
}

extension SwiftText {
    /// The names of those at its top level.
    fileprivate var functionsAndTypes: [String] {
        topLevelItems.filter { [.function, .other].contains($0.kind) }.flatMap(\.names)
    }
}
