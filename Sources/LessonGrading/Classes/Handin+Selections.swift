import LessonModel
import LessonSyntax

extension Handin {
    /// The choices of these files to try in turn, until one of them builds.
    package func selections(for assignment: Assignment) -> [Handin] {
        let manifest = manifests.min { $0.name.count < $1.name.count }.map(PackageManifest.init)
        let tested = assignment.checks.isEmpty ? SwiftText(assignment.tests).imports : []
        let package = narrowed(to: Set(tested.map(\.module)), by: manifest)
        // The program whose output is checked may lie beside the package.
        let checksOutput = assignment.checks.contains { $0.stdout != nil }
        var choices = checksOutput ? [self, package] : [package, self]
        if let manifest, !checksOutput {
            choices.append(narrowed(to: manifest.libraries, by: manifest))
        }

        var fewer = self
        fewer.leaveOut(Self.ownTests, where: Self.isSwiftTest)
        choices.append(fewer)
        fewer.leaveOut("as playgrounds") { $0.name.includes(".playground/") }
        choices.append(fewer)
        #if os(Linux)
            fewer.leaveOut(Self.onlyForApple, where: AppleInterface.mayBeNeeded)
            choices.append(fewer)
        #endif
        var seen: Set<[String]> = []
        return choices.filter { seen.insert($0.files.map(\.name)).inserted }
    }

    /// Without the scripts, the examples and the other targets that lie beside these modules.
    private func narrowed(to modules: Set<String>, by manifest: PackageManifest?) -> Handin {
        guard let names = manifest?.names(among: files, neededBy: modules) else { return self }
        var package = self
        package.leaveOut("as no part of the targets that are tested") { !names.contains($0.name) }
        return package
    }

    private static func isSwiftTest(_ file: Submission.File) -> Bool {
        file.bytes.includes("@testable import")
    }
}
