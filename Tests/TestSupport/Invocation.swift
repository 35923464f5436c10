import Foundation
import Testing

/// What the built executable did.
struct Invocation {
    let status: Int32
    let output: String
    let remarks: String

    static let executable: String = {
        let bundle = Bundle(for: Scratch.self).bundleURL
        return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle)
            .appending(
                path: "lesson"
            ).path
    }()

    /// Runs in `folder`, which is also the home folder, so that no test sees the user's own data.
    init(
        _ arguments: [String], input: String = "", in folder: Scratch? = nil,
        environment: [String: String] = [:],
        program: String = Invocation.executable
    ) throws {
        let streams = try Scratch(["in": input, "out": "", "err": ""])
        let home = folder ?? streams
        let process = Process()
        process.executableURL = URL(filePath: program)
        process.arguments = arguments
        process.currentDirectoryURL = URL(filePath: home.path)
        process.environment = Self.environment(home: home).merging(environment) { $1 }
        let standardInput = FileHandle(forReadingAtPath: streams.path + "/in")
        let standardOutput = FileHandle(forWritingAtPath: streams.path + "/out")
        let standardError = FileHandle(forWritingAtPath: streams.path + "/err")
        // Foundation would keep them open, and on Linux it can crash with over a thousand open.
        defer {
            for handle in [standardInput, standardOutput, standardError] { try? handle?.close() }
        }
        process.standardInput = standardInput
        process.standardOutput = standardOutput
        process.standardError = standardError
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        status = process.terminationStatus
        output = try streams.read("out")
        remarks = try streams.read("err")
    }

    static func environment(home: Scratch) -> [String: String] {
        [
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": home.path,
            "XDG_DATA_HOME": home.path + "/.data",
            "XDG_CACHE_HOME": Project.root + "/.build/test-cache",
        ]
    }

    /// A shell command in which `$LESSON` is the executable.
    static func shell(_ command: String, in folder: Scratch? = nil) throws -> Invocation {
        try Invocation(
            ["-c", command], in: folder, environment: ["LESSON": executable], program: "/bin/sh")
    }

    var json: [String: Any] {
        get throws {
            try #require(
                JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any],
                "\(output)\(remarks)")
        }
    }

    var diagnostics: [[String: Any]] {
        get throws { try #require(json["diagnostics"] as? [[String: Any]]) }
    }

    var score: Double? { get throws { (try json["score"] as? NSNumber)?.doubleValue } }
}
