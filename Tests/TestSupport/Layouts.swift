import Foundation

/// Lays out stand-ins for installed programs.
extension Scratch {
    /// Another process writes it. If ours did, a child that a second test starts at that moment would
    /// hold it open for a while, and Linux would refuse to run it as "Text file busy".
    func script(_ name: String, _ commands: String) throws {
        let writing = #"mkdir -p "${0%/*}" && cat > "$0" && chmod 755 "$0""#
        let run = try Invocation(
            ["-c", writing, path + "/" + name], input: "#!/bin/sh\n\(commands)\n",
            environment: ["PATH": "/usr/bin:/bin"], program: "/bin/sh")
        guard run.status == 0 else { throw CocoaError(.fileWriteUnknown) }
    }

    func link(_ name: String, to destination: String) throws {
        let link = URL(filePath: path + "/" + name)
        try FileManager.default.createDirectory(
            at: link.deletingLastPathComponent(), withIntermediateDirectories: true)
        try FileManager.default.createSymbolicLink(
            atPath: link.path, withDestinationPath: destination)
    }

    /// As in swiftly, every tool in `swiftly/bin` is a link to one program that acts on the name it
    /// is called by, and runs that tool of a toolchain in `swiftly/toolchains`.
    func installSwiftly(using version: String) throws {
        try script(
            "swiftly/bin/swiftly",
            """
            name=${0##*/}
            [ "$name" != swiftly ] || exit 64
            version=\(version)
            [ ! -f .swift-version ] || read -r version <.swift-version
            tools="\(path)/swiftly/toolchains/$version/usr/bin"
            [ -d "$tools" ] || { echo "Use swiftly install $version"; exit 1; }
            exec "$tools/$name" "$@"
            """)
        for name in ["swift", "swiftc", "swift-driver", "swift-frontend", "llvm-symbolizer"] {
            try link("swiftly/bin/" + name, to: path + "/swiftly/bin/swiftly")
        }
    }
}
