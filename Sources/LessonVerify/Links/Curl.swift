import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Makes single requests through the system's `curl`. Linking an HTTP library would slow every
/// other command's start.
package struct Curl: Sendable {
    enum Method: Sendable {
        case head, get
    }

    struct Response: Sendable {
        let status: Int
        /// By lowercase name.
        let headers: [String: String]
    }

    private let program: String

    private static let partialFileStatus: Int32 = 18
    private static let timeoutStatus: Int32 = 28
    private static let fileTooLargeStatus: Int32 = 63

    package init?() {
        guard let program = Programs.find("curl") else { return nil }
        self.program = program
    }

    /// Follows no redirect, and connects only to the very address that it has checked.
    func send(_ method: Method, to address: WebAddress, policy: LinkPolicy) async throws(LinkError)
        -> Response
    {
        let result = await onOwnThread { cancellation in
            Result { () throws(LinkError) in try run(method, address, policy, until: cancellation) }
        }

        return try result.get()
    }

    private func run(
        _ method: Method, _ address: WebAddress, _ policy: LinkPolicy,
        until cancellation: Cancellation
    ) throws(LinkError) -> Response {
        guard address.host.utf8.allSatisfy({ $0.isAlphanumeric || $0.isOne(of: ".-_:") }) else {
            throw .unsupportedAddress
        }
        let isExempt = policy.privateHosts.contains(address.host)
        let candidates = NetworkAddress.resolve(address.host)
        guard let pinned = candidates.first(where: \.isIPv4) ?? candidates.first
        else {
            throw .unknownHost
        }
        guard isExempt || candidates.allSatisfy(\.isPublic) else {
            throw .privateAddress(host: address.host)
        }
        var arguments = [
            program, "--disable", "--silent", "--show-error", "--globoff",
            "--proto", "=http,https",
            "--max-time", String(policy.seconds),
            "--user-agent", "LessonKit link check",
            "--output", "/dev/null",
            "--dump-header", "-",
            "--connect-to", "::\(pinned.text):",
        ]
        arguments += method == .head ? ["--head"] : ["--max-filesize", "65536"]
        if isExempt { arguments += ["--noproxy", "*"] }
        arguments += ["--url", address.description]
        guard let scratch = try? ScratchFolder() else {
            throw .transport("there is no temporary folder")
        }
        defer { scratch.remove() }
        let limits = Job.Limits(
            cpuSeconds: 60, wallSeconds: policy.seconds + 5, memoryBytes: 1 << 30,
            outputBytes: 1 << 20,
            fileBytes: 1 << 20, scratchBytes: 1 << 20)
        var job = Job(arguments, in: scratch.path, limits: limits)
        job.environment = Environment.assignments
        guard let result = try? Sandbox.unconfined.run(job, until: cancellation) else {
            throw .transport("curl could not be run")
        }
        switch result.ending {
        case .exited(0), .exited(Self.partialFileStatus), .exited(Self.fileTooLargeStatus):
            // The headers are the answer, even if the body was cut off. After any other failure
            // they can only be a proxy's.
            if let response = Self.response(in: result.outputText) { return response }
        case .exited(Self.timeoutStatus), .breached(.wallTime): throw .timedOut
        default: break
        }
        throw .transport(result.errorText.abridged(to: 120))
    }

    /// The last of the responses whose headers curl printed.
    private static func response(in text: String) -> Response? {
        let lines = text.lines
        guard let start = lines.lastIndex(where: { $0.hasPrefix("HTTP/") }),
            let status = lines[start].split(separator: " ").dropFirst().first.flatMap({ Int($0) })
        else { return nil }
        var headers: [String: String] = [:]
        // Backwards, so that the first of two with one name stays.
        for line in lines[start...].reversed() {
            let parts = line.split(separator: ":", maxSplits: 1)
            if parts.count == 2 { headers[parts[0].lowercased()] = parts[1].trimmed }
        }
        return Response(status: status, headers: headers)
    }
}
