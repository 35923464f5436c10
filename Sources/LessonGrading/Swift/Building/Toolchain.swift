import LessonPlatform
import LessonSyntax
import Sandbox

/// The installed Swift toolchain.
package struct Toolchain: Sendable {
    /// The `usr` folder, which holds `bin` and `lib`.
    package let root: String
    /// The `llvm-symbolizer` that gives a crash its line. Xcode and Debian's Swift come without.
    package let symbolizer: String?
    /// The flags that this platform needs to find its SDK and Swift Testing.
    let platformFlags: [String]
    private let platformPaths: [String]

    init(root: String, symbolizer: String?, appleTools: AppleTools?) {
        self.root = root
        self.symbolizer = symbolizer
        if let appleTools {
            platformFlags = appleTools.flags(forToolchainIn: root)
            platformPaths = appleTools.readablePaths
        } else {
            let hasLLD = Files.kind(of: root + "/bin/ld.lld") == .file
            platformFlags = hasLLD ? ["-use-ld=lld"] : []
            platformPaths = []
        }
    }

    func tool(_ name: String) -> String { "\(root)/bin/\(name)" }

    package var version: String {
        (try? Self.ask([tool("swiftc"), "--version"]))?.lines.first ?? "of unknown version"
    }

    /// Changes when the toolchain is replaced in place.
    package var fingerprint: String {
        let status = try? Files.status(of: tool("swift-frontend"))
        return "\(root) \(status?.size ?? 0) \(status?.changedNanoseconds ?? 0)"
    }

    /// What a compiled program needs to read. Never all of `/usr`, where `src` and `local` may hold
    /// the user's files.
    var runtimePaths: [String] {
        [root + "/lib"] + Job.systemLibraries + ["/sys/devices/system/cpu"] + platformPaths
    }

    var compilerPaths: [String] {
        let own = ["bin", "libexec", "include", "local/lib/swift", "share/swift"]
        var paths = runtimePaths + own.map(root.appendingPath) + ["/usr/include"]
        // Without a linker of its own, the toolchain uses the system's.
        if platformFlags.isEmpty { paths.append("/usr/bin") }
        if let symbolizer { paths.append(symbolizer) }
        return paths
    }
}

extension Grader.Failure {
    static func noToolchain(_ cause: String) -> Self {
        Self(
            description: "no Swift toolchain to compile with: \(cause)",
            help: "Install Swift 6 or later from swift.org, and put its `swiftc` in PATH.")
    }

    /// For a toolchain that is there and cannot build our own code.
    static func unfitToolchain(_ cause: String) -> Self {
        Self(
            description: cause,
            help: """
                It takes Swift 6 or later, and on Linux the system's development packages. On \
                Debian and Ubuntu, install `libc6-dev` and `g++`, and with `swiftlang` also \
                `swiftlang-dev`.
                """)
    }
}
