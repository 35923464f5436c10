import LessonPlatform

/// Xcode or its Command Line Tools, which hold the SDK that every toolchain on a Mac needs.
struct AppleTools {
    let sdk: String
    /// `Xcode.app/Contents/Developer`, or the folder of the Command Line Tools.
    let developer: String

    /// Where Xcode keeps the test libraries, and then where the Command Line Tools do.
    private static let libraryFolders: [String] = [
        "Platforms/MacOSX.platform/Developer/Library/Frameworks",
        "Platforms/MacOSX.platform/Developer/usr/lib",
        "Library/Developer/Frameworks",
        "Library/Developer/usr/lib",
    ]

    static func find() throws(Grader.Failure) -> AppleTools {
        do {
            return AppleTools(
                sdk: try Toolchain.ask(["/usr/bin/xcrun", "--sdk", "macosx", "--show-sdk-path"]),
                developer: try Toolchain.ask(["/usr/bin/xcode-select", "-p"]))
        } catch {
            throw Grader.Failure(
                description: error.description,
                help: "Install Xcode 16 or later, or run `xcode-select --install`.")
        }
    }

    func flags(forToolchainIn root: String) -> [String] {
        // A toolchain's own Swift Testing comes first, since it matches the toolchain's macros.
        let folders =
            [root + "/lib/swift/macosx/testing"] + Self.libraryFolders.map(developer.appendingPath)
        let searching = folders.filter { Files.kind(of: $0) == .folder }.flatMap {
            ["-F", $0, "-I", $0, "-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0]
        }
        let plugins = root + "/lib/swift/host/plugins/testing"
        return searching + ["-sdk", sdk, "-plugin-path", plugins, "-disable-sandbox"]
    }

    var readablePaths: [String] {
        // Xcode's programs load frameworks from all over its `Contents`.
        let tools =
            developer.hasSuffix(".app/Contents/Developer") ? developer.parentPath : developer
        return [sdk, tools, "/System/Library"]
    }
}
