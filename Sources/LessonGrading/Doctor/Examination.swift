import LessonPlatform
import LessonProcess
import Sandbox

/// What this machine has of all that `lesson` can use, and what to do about the rest.
package struct Examination {
    /// Something that is missing, although code can be graded without it.
    package struct Gap {
        package let description: String
        package let help: String
    }

    package private(set) var toolchain: Toolchain?
    package private(set) var sandbox: Sandbox?
    package private(set) var cacheFolder: String?
    package let curl: String? = Programs.find("curl")
    package private(set) var python: String?
    package private(set) var sqlite: String?
    package let unzip: String? = Programs.find("unzip")
    /// Every reason why nothing can be graded, where a grader would give only the first.
    package private(set) var faults: [Grader.Failure] = []
    /// Why Python or SQL cannot be graded.
    private var interpreterFaults: [Grader.Failure] = []

    package init(_ options: Grader.Options) {
        do { python = try PythonInstallation.find().program } catch {
            interpreterFaults.append(error)
        }
        do { sqlite = try SQLRunner().program } catch { interpreterFaults.append(error) }
        do { toolchain = try Toolchain.find() } catch { faults.append(error) }
        do { sandbox = try options.makeSandbox() } catch { faults.append(error) }
        do { cacheFolder = try options.makeCacheFolder() } catch { faults.append(error) }
        guard let toolchain, let sandbox, let cacheFolder, case .landlock = sandbox.mechanism
        else { return }
        let trial = FolderTrial(toolchain: toolchain, sandbox: sandbox)
        do { faults += try trial.faults(cacheFolder: cacheFolder) } catch { faults.append(error) }
    }

    package var gaps: [Gap] {
        var gaps: [Gap] = []
        if let toolchain, toolchain.symbolizer == nil { gaps.append(.symbolizer) }
        if curl == nil { gaps.append(.missing("curl", so: "`lesson check --links` cannot run")) }
        gaps += interpreterFaults.map {
            Gap(description: $0.description + ".", help: $0.help ?? "")
        }
        if unzip == nil { gaps.append(.missing("unzip", so: "students' zips are not opened")) }
        if let shortfall = Shortfall(under: Grader.Ceilings().limits()) {
            let description = "This machine allows code less than usual, so right code may fail."
            gaps.append(Gap(description: description, help: "Raise \(shortfall.commands)."))
        }
        return gaps
    }
}

extension Examination.Gap {
    fileprivate static var symbolizer: Self {
        Self(
            description:
                "`llvm-symbolizer` is missing, so some crashes are shown without their line.",
            help: """
                Install the package `llvm`, so that it is in PATH, or use a toolchain from swift.org.
                """)
    }

    fileprivate static func missing(_ program: String, so effect: String) -> Self {
        Self(
            description: "`\(program)` is missing, so \(effect).",
            help: "Install the package `\(program)`.")
    }
}
