import LessonPlatform
import LessonSyntax
import Sandbox

/// The installed Swift toolchain.
package struct Toolchain: Sendable {
    /// The `usr` folder, which holds `bin` and `lib`.
    package let root: String
    /// The flags that this platform needs to find its SDK and Swift Testing.
    let platformFlags: [String]
    private let platformPaths: [String]

    func tool(_ name: String) -> String { "\(root)/bin/\(name)" }

    /// The toolchain of the `swiftc` in `PATH`.
    package static func find() throws(Grader.Failure) -> Toolchain {
        guard let swiftc = Programs.find("swiftc").flatMap(Files.resolve) else {
            throw .noToolchain("`swiftc` is not in PATH")
        }
        var root: String = swiftc.parentPath.parentPath
        if Files.kind(of: root + "/bin/swift-frontend") != .file {
            // A version manager's stand-in, or Apple's, knows where the real one is.
            let info: JSONNode? = JSONDocument(SourceText(ask([swiftc, "-print-target-info"]) ?? "")).root
            root = info?["paths"]["runtimeResourcePath"].string.flatMap(Files.resolve)?.parentPath.parentPath ?? root
        }
        guard Files.kind(of: root + "/bin/swift-frontend") == .file else {
            throw .noToolchain("\(swiftc) does not lead to a working toolchain")
        }
        #if os(macOS)
            let sdk: String = ask(["/usr/bin/xcrun", "--sdk", "macosx", "--show-sdk-path"]) ?? ""
            let developer: String = ask(["/usr/bin/xcode-select", "-p"]) ?? ""
            let folders: [String] =
                [
                    "/Platforms/MacOSX.platform/Developer/Library/Frameworks",
                    "/Platforms/MacOSX.platform/Developer/usr/lib", "/Library/Developer/Frameworks",
                    "/Library/Developer/usr/lib",
                ]
                .map { developer + $0 } + [root + "/lib/swift/macosx/testing"]
            let flags: [String] = folders.filter { Files.kind(of: $0) == .folder }.flatMap {
                ["-F", $0, "-I", $0, "-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0]
            }
            return Toolchain(
                root: root,
                platformFlags: flags + [
                    "-sdk", sdk, "-plugin-path", root + "/lib/swift/host/plugins/testing", "-disable-sandbox",
                ],
                platformPaths: [
                    sdk, developer.hasSuffix(".app/Contents/Developer") ? developer.parentPath : developer,
                    "/System/Library",
                ])
        #else
            let hasLLD: Bool = Files.kind(of: root + "/bin/ld.lld") == .file
            return Toolchain(root: root, platformFlags: hasLLD ? ["-use-ld=lld"] : [], platformPaths: [])
        #endif
    }

    package var version: String { Self.ask([tool("swiftc"), "--version"])?.lines.first ?? "of unknown version" }

    /// Changes when the toolchain is replaced in place.
    package var fingerprint: String {
        let status: Files.Status? = try? Files.status(of: tool("swift-frontend"))
        return "\(root) \(status?.size ?? 0) \(status?.changedNanoseconds ?? 0)"
    }

    /// What a compiled program needs to read. Never all of `/usr`, where `src` and `local` may hold the user's files.
    var runtimePaths: [String] {
        [
            root + "/lib", "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/usr/share/zoneinfo",
            "/sys/devices/system/cpu",
        ]
            + platformPaths
    }

    var compilerPaths: [String] {
        runtimePaths + ["bin", "libexec", "include", "local/lib/swift", "share/swift"].map(root.appendingPath) + [
            "/usr/include"
        ]
            + (platformFlags.isEmpty ? ["/usr/bin"] : [])
    }

    /// Runs one of the toolchain's own programs, on no untrusted input.
    private static func ask(_ arguments: [String]) -> String? {
        guard let scratch = try? ScratchFolder() else { return nil }
        defer { scratch.remove() }
        var job: Job = Job(arguments, in: scratch.path, limits: .trusted)
        job.environment = Environment.assignments.filter { !$0.hasPrefix("TMPDIR=") } + ["TMPDIR=\(scratch.path)"]
        guard let result = try? Sandbox.unconfined.run(job), result.succeeded else { return nil }
        return result.outputText.trimmed
    }
}
