import Foundation
import Testing

@testable import LessonGrading
@testable import TestSupport

/// Each way of installing Swift, as a layout of files that stand in for its programs.
@Suite struct ToolchainTests {
    private let disk: Scratch

    init() throws { disk = try Scratch() }

    private func find(in folders: String..., from folder: String = "") throws -> Toolchain {
        let path = folders.map { disk.path + "/" + $0 }.joined(separator: ":")
        return try Toolchain.find(in: path, from: disk.path + "/" + folder)
    }

    private func complaint(in folder: String) -> String {
        do {
            return try "found " + find(in: folder).root
        } catch {
            return "\(error)"
        }
    }

    /// Makes a toolchain whose `swiftc` reports its place, and returns that place.
    @discardableResult private func install(in folder: String) throws -> String {
        let root = disk.path + "/" + folder
        try disk.write(folder + "/lib/swift/empty", "")
        try disk.script(folder + "/bin/swift-frontend", "exit 1")
        try disk.script(
            folder + "/bin/swift-driver",
            #"echo '{"paths": {"runtimeResourcePath": "\#(root)/lib/swift"}}'"#)
        try disk.link(folder + "/bin/swiftc", to: "swift-driver")
        return root
    }

    @Test func theOfficialImageHasItInUsr() throws {
        let root = try install(in: "usr")
        try disk.link("bin", to: "usr/bin")
        #expect(try find(in: "usr/local/bin", "bin").root == root)
    }

    @Test func aToolchainInUsrDoesNotOpenAllOfUsr() {
        let paths = Toolchain(root: "/usr", symbolizer: nil, appleTools: nil).compilerPaths
        #expect(Set(paths).isDisjoint(with: ["/usr", "/usr/local", "/usr/src", "/usr/share"]))
    }

    @Test func debianLinksToItInLibexec() throws {
        let root = try install(in: "usr/libexec/swift")
        try disk.link("usr/bin/swiftc", to: "../libexec/swift/bin/swiftc")
        #expect(try find(in: "usr/bin").root == root)
    }

    @Test func aToolchainsOwnSwiftcIsNotRun() throws {
        let root = try install(in: "usr")
        try disk.script("usr/bin/swift-driver", "exit 1")
        #expect(try find(in: "usr/bin").root == root)
    }

    @Test func swiftlyLeadsToTheToolchainInUse() throws {
        let root = try install(in: "swiftly/toolchains/6.1.0/usr")
        try disk.installSwiftly(using: "6.1.0")
        #expect(try find(in: "swiftly/bin").root == root)
    }

    @Test func swiftlyFollowsTheFoldersSwiftVersion() throws {
        try install(in: "swiftly/toolchains/6.1.0/usr")
        let pinned = try install(in: "swiftly/toolchains/6.0.3/usr")
        try disk.installSwiftly(using: "6.1.0")
        try disk.write("my course/.swift-version", "6.0.3")
        #expect(try find(in: "swiftly/bin", from: "my course").root == pinned)
    }

    @Test func swiftlyWithoutAToolchainIsQuoted() throws {
        try disk.installSwiftly(using: "6.1.0")
        #expect(complaint(in: "swiftly/bin").hasSuffix("failed: Use swiftly install 6.1.0"))
    }

    @Test func aWrapperMayPrintABanner() throws {
        let root = try install(in: "opt/swift/usr")
        try disk.script("bin/swiftc", #"echo Welcome; exec "\#(root)/bin/swiftc" "$@""#)
        #expect(try find(in: "bin").root == root)
    }

    @Test func applesStandInLeadsIntoXcode() throws {
        let root = try install(
            in: "Xcode 16.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr")
        try disk.script("usr/bin/swiftc", #"exec "\#(root)/bin/swiftc" "$@""#)
        try disk.write("usr/lib/swift/empty", "")
        #expect(try find(in: "usr/bin").root == root)
    }

    @Test(arguments: [
        (
            "Xcode.app/Contents/Developer",
            "Platforms/MacOSX.platform/Developer/Library/Frameworks", "Xcode.app/Contents"
        ),
        ("CommandLineTools", "Library/Developer/Frameworks", "CommandLineTools"),
    ])
    func applesToolsGiveTheirTestLibraries(developer: String, libraries: String, readable: String)
        throws
    {
        try disk.write("\(developer)/\(libraries)/Testing.framework/Testing", "")
        let tools = AppleTools(sdk: "/MacOSX.sdk", developer: "\(disk.path)/\(developer)")
        let toolchain = Toolchain(root: "/toolchain", symbolizer: nil, appleTools: tools)
        let flags = toolchain.platformFlags
        let searched = zip(flags, flags.dropFirst()).filter { $0.0 == "-F" }.map(\.1)
        #expect(searched == ["\(disk.path)/\(developer)/\(libraries)"])
        #expect(toolchain.runtimePaths.contains("\(disk.path)/\(readable)"))
    }

    @Test(arguments: [
        "echo hello", "echo '{}'", #"echo '{"paths": {"runtimeResourcePath": "/no/lib/swift"}}'"#,
    ])
    func aSwiftcThatLeadsNowhereIsNamed(script: String) throws {
        try disk.script("bin/swiftc", script)
        #expect(complaint(in: "bin").hasSuffix("/bin/swiftc does not lead to a working toolchain"))
    }

    @Test func theToolchainsOwnSymbolizerComesFirst() throws {
        let root = try install(in: "usr")
        try disk.script("usr/bin/llvm-symbolizer", "")
        try disk.script("other/llvm-symbolizer", "")
        #expect(try find(in: "other", "usr/bin").symbolizer == root + "/bin/llvm-symbolizer")
    }

    @Test func theSystemsSymbolizerServesAToolchainWithoutOne() throws {
        try install(in: "swiftly/toolchains/6.1.0/usr")
        try disk.installSwiftly(using: "6.1.0")
        try disk.script("llvm-19/llvm-symbolizer", "")
        try disk.link("bin/llvm-symbolizer", to: "../llvm-19/llvm-symbolizer")
        let symbolizer = try find(in: "swiftly/bin", "bin").symbolizer
        #expect(symbolizer == disk.path + "/llvm-19/llvm-symbolizer")
    }
}
