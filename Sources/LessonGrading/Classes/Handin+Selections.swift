import LessonModel
import LessonSyntax

extension Handin {
    /// The choices of these files to try in turn, until one of them builds.
    package func selections(for assignment: Assignment) -> [Handin] {
        guard assignment.language == .swift else { return [self] }
        let choices =
            testedTargets(of: assignment)?.trials(for: assignment)
            ?? trialsOfAllAndOfPackages(for: assignment)
        var seen: Set<[String]> = []
        return choices.filter { seen.insert($0.files.map(\.name)).inserted }
    }

    /// What `swift test` would build for the tests, if they were written for this package.
    private func testedTargets(of assignment: Assignment) -> Handin? {
        guard assignment.checks.isEmpty else { return nil }
        let imported = Set(SwiftText(assignment.tests).imports.map(\.module))
        let candidates = manifests.filter { !$0.modules.isDisjoint(with: imported) }
        return candidates.enclosingAll.flatMap { narrowed(to: imported, by: $0) }
    }

    private func trialsOfAllAndOfPackages(for assignment: Assignment) -> [Handin] {
        var choices = trials(for: assignment)
        guard let (package, manifest) = packageWithAnswer(to: assignment) else { return choices }
        let libraries =
            assignment.checksOutput ? nil : package.narrowed(to: manifest.libraries, by: manifest)
        choices.insert(contentsOf: package.trials(for: assignment, with: libraries), at: 1)
        return choices
    }

    /// The targets of the one package, or of that among several which alone may be the answer.
    private func packageWithAnswer(to assignment: Assignment) -> (Handin, PackageManifest)? {
        func package(of manifest: PackageManifest) -> (Handin, PackageManifest)? {
            narrowed(to: manifest.modules, by: manifest).map { ($0, manifest) }
        }
        if let manifest = manifests.enclosingAll { return package(of: manifest) }
        let copies = AnswerCopies(among: files, for: assignment)
        return manifests.lazy.compactMap(package).first { copies.areAll(in: $0.0) }
    }

    /// These files and then fewer and fewer, as long as that drops no copy of the answer.
    private func trials(for assignment: Assignment, with part: Handin? = nil) -> [Handin] {
        let copies = AnswerCopies(among: files, for: assignment)
        let portable = withoutViews
        var fewer = [portable]
        if let part { fewer.append(part.withoutViews) }
        fewer += portable.withFewerAndFewerFiles

        var first = copies.doubt(about: portable) == nil ? portable : self
        first.doubt = fewer.lazy.compactMap(copies.doubt).first
        return [first] + fewer.filter { copies.doubt(about: $0) == nil }
    }

    private var withoutViews: Handin {
        var portable = self
        #if os(Linux)
            portable.leaveOut(Self.onlyForApple, where: AppleInterface.isNeeded)
        #endif
        return portable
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
