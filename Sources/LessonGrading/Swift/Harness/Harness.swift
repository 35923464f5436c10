/// The code that runs around a learner's. It is compiled once, as a module of its own, so that
/// none of the learner's names can get in its way.
package enum Harness {
    package static let module: String = "LessonHarness"
    /// Must be a program's first statement.
    package static let begin: String = "LessonHarness.lessonBegin()"
    /// Prints a string literal, and no line break after it.
    package static let printFunction: String = "LessonHarness.lessonPrint"

    /// How the driver is to compile it.
    static let flags: [String] = [
        "-parse-as-library", "-emit-module", "-emit-object",
        // As a whole module, its objects would share helpers, and one would draw in the others.
        "-no-whole-module-optimization", "-enable-batch-mode", "-j1",
        // Its stand-ins for C functions are `package`. A public one crashes Swift 6.0 on any code
        // that calls the function itself.
        "-package-name", module,
    ]

    /// Imports all that the cache should hold.
    static let trial: String = """
        import Foundation
        import LessonHarness
        import Observation
        import Testing
        #if canImport(FoundationNetworking)
        import FoundationNetworking
        #endif
        @Test func trial() { #expect(!UUID().uuidString.isEmpty) }
        LessonHarness.lessonBegin()
        LessonHarness.lessonRunChecks(LessonHarness.LessonChecks())
        """

    /// The files that every program is linked with. They stand in for functions of the C library.
    static let coreFiles: [ProgramSources.File] = [
        ("Harness.swift", crashSource),
        ("HarnessThreads.swift", threadsSource),
        ("HarnessFiles.swift", filesSource),
    ]
    /// The files that are linked only with a program that uses them.
    static let optionalFiles: [ProgramSources.File] = [
        ("HarnessStart.swift", startSource),
        ("HarnessTests.swift", testsSource),
        ("HarnessValues.swift", valuesSource),
        ("HarnessDescriber.swift", describerSource),
        ("HarnessForms.swift", formsSource),
        ("HarnessReflection.swift", reflectionSource),
    ]
    static let files: [ProgramSources.File] = coreFiles + optionalFiles
}
