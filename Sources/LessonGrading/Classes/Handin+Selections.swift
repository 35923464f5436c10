import LessonModel
import LessonPlatform
import LessonSyntax

extension Handin {
    /// The choices of these files to try in turn, until one of them builds.
    package func selections(for assignment: Assignment) -> [Handin] {
        guard assignment.language == .swift else { return [self] }
        let tested = testedTargets(of: assignment)
        let whole = tested ?? self
        let copies = AnswerCopies(among: whole.files, for: assignment)
        var first = whole
        #if os(Linux)
            first.leaveOut(Self.onlyForApple, where: AppleInterface.isNeeded)
        #endif
        var choices = [first]
        if tested == nil { choices += first.partsOfPackage(for: assignment) }
        choices += first.withFewerAndFewerFiles(for: assignment)

        let doubts = choices.map { copies.doubt(aboutKeeping: $0.files) }
        if doubts[0] != nil { first = whole }
        if let doubt = doubts.compactMap({ $0 }).first { first.add(remark: doubt) }
        let others = zip(choices, doubts).dropFirst().filter { $1 == nil }.map { $0.0 }
        var seen: Set<[String]> = []
        return ([first] + others).filter { seen.insert($0.files.map(\.name)).inserted }
    }

    /// What `swift test` would build for the tests, if they were written for this package.
    private func testedTargets(of assignment: Assignment) -> Handin? {
        guard assignment.checks.isEmpty else { return nil }
        let imported = Set(SwiftText(assignment.tests).imports.map(\.module))
        let candidates = manifests.filter { !$0.modules.isDisjoint(with: imported) }
        return candidates.enclosingAll.flatMap { narrowed(to: imported, by: $0) }
    }

    private func partsOfPackage(for assignment: Assignment) -> [Handin] {
        guard let manifest = manifests.enclosingAll else { return [] }
        let parts = [manifest.modules] + (assignment.checksOutput ? [] : [manifest.libraries])
        return parts.compactMap { narrowed(to: $0, by: manifest) }
    }

    private func withFewerAndFewerFiles(for assignment: Assignment) -> [Handin] {
        var fewer = self
        var choices: [Handin] = []
        func leaveOut(_ reason: String, where isUnwanted: (Submission.File) -> Bool) {
            // Where output is checked, any program may be the answer.
            fewer.leaveOut(reason) {
                isUnwanted($0) && !(assignment.checksOutput && SwiftText(of: $0).hasStatements)
            }
            choices.append(fewer)
        }
        leaveOut(Self.ownTests, where: Self.isSwiftTest)
        leaveOut("as playgrounds") { $0.name.includes(".playground/") }
        #if os(Linux)
            leaveOut(Self.onlyForApple, where: AppleInterface.mayBeNeeded)
        #endif
        return choices
    }

    /// Without the scripts, the examples and the other targets that lie beside these modules.
    private func narrowed(to modules: Set<String>, by manifest: PackageManifest) -> Handin? {
        guard let names = manifest.adding(manifests).names(among: files, neededBy: modules) else {
            return nil
        }
        var package = self
        package.leaveOut("as no part of the targets that are tested") { !names.contains($0.name) }
        return package
    }

    private static func isSwiftTest(_ file: Submission.File) -> Bool {
        SwiftText(of: file).tokens.contains { $0.text == "@testable" }
    }
}

extension [PackageManifest] {
    /// `nil` for packages side by side, since nothing tells the answer from a starter or a backup.
    fileprivate var enclosingAll: PackageManifest? {
        guard let outermost = self.min(by: { $0.folder.count < $1.folder.count }) else {
            return nil
        }
        return allSatisfy { $0.folder.hasPrefix(outermost.folder) } ? outermost : nil
    }
}
