import Foundation
import Testing

@testable import TestSupport

/// SwiftPM lets a target import whatever happens to have been built, so the manifest is held to
/// the sources here.
@Suite struct PackageGraphTests {
    /// The declared dependencies of each target.
    private let graph: [String: Set<String>]

    init() throws {
        let declaration = #/[tT]arget\(\s*name: "(\w+)"(?:,\s*dependencies: \[([^\]]*)\])?/#
        let targets = try Project.text("Package.swift").matches(of: declaration).map { match in
            let names = (match.2 ?? "").matches(of: #/"(\w+)"/#).map { String($0.1) }
            return (String(match.1), Set(names))
        }
        graph = Dictionary(uniqueKeysWithValues: targets)
    }

    private func files(of target: String) throws -> [String] {
        let folders =
            target == "LessonContent" ? ["Content"] : ["Sources/\(target)", "Tests/\(target)"]
        let folder = try #require(
            folders.first { FileManager.default.fileExists(atPath: Project.root + "/" + $0) })
        let names = try FileManager.default.subpathsOfDirectory(atPath: Project.root + "/" + folder)
        return names.map { folder + "/" + $0 }
    }

    /// With the modules that those re-export.
    private func imports(of target: String, marked mark: String = "import ") throws -> Set<String> {
        var modules: Set<String> = []
        for file in try files(of: target) where file.hasSuffix(".swift") {
            // Imports stand at the top, and further down are only quoted.
            let head = try Project.text(file).split(separator: "\n").prefix { !$0.contains("{") }
            for line in head where line.contains(mark) && !line.contains("//") {
                modules.insert(String(line.split(separator: " ").last!))
            }
        }
        let own = modules.intersection(graph.keys)
        return try own.reduce(own) { try $0.union(imports(of: $1, marked: "@_exported")) }
    }

    private func closure(of target: String) -> Set<String> {
        graph[target, default: []].reduce([target]) { $0.union(closure(of: $1)) }
    }

    @Test func eachTargetDeclaresJustWhatItImports() throws {
        #expect(graph["LessonKit"]?.contains("LessonCore") == true)
        for (target, declared) in graph {
            // The tests run the executable, which cannot be imported.
            #expect(try imports(of: target) == declared.subtracting(["lesson"]), "\(target)")
        }
    }

    @Test func theCoreHasNoCAndStartsNoProcess() throws {
        for file in try closure(of: "LessonCore").flatMap(files) {
            #expect(!file.hasSuffix(".c"))
            guard file.hasSuffix(".swift") else { continue }
            let text = try Project.text(file)
            for call in ["posix_spawn", " fork(", " execv", " Process(", " popen(", " system("] {
                #expect(!text.contains(call), "\(file)")
            }
        }
    }

    @Test func theStudySessionKnowsNoTerminal() {
        #expect(closure(of: "LessonStudy").isDisjoint(with: ["Terminal", "LessonRendering"]))
    }
}
