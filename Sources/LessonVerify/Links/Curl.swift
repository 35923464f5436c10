import Dispatch
import LessonPlatform
import LessonSyntax
import Sandbox

/// Makes single requests through the system's `curl`. Linking an HTTP library would slow every other command's start.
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

    package init?() {
        guard let program = Programs.find("curl") else { return nil }
        self.program = program
    }

    /// Follows no redirect, and connects only to the very address that it has checked.
    func send(_ method: Method, to address: WebAddress, policy: LinkPolicy) async throws(LinkError) -> Response {
        let result: Result<Response, LinkError> = await withCheckedContinuation { continuation in
            DispatchQueue(label: "curl").async {
                continuation.resume(returning: Result { () throws(LinkError) in try run(method, address, policy) })
            }
        }
        return try result.get()
    }

    private func run(_ method: Method, _ address: WebAddress, _ policy: LinkPolicy) throws(LinkError) -> Response {
        guard address.host.utf8.allSatisfy({ $0.isAlphanumeric || $0.isOne(of: ".-_:") }) else {
            throw .unsupportedAddress
        }
        let isExempt: Bool = policy.privateHosts.contains(address.host)
        let candidates: [NetworkAddress] = NetworkAddress.resolve(address.host)
        guard let pinned = candidates.first(where: { !$0.text.hasPrefix("[") }) ?? candidates.first else {
            throw .unknownHost
        }
        guard isExempt || candidates.allSatisfy(\.isPublic) else { throw .privateAddress(host: address.host) }
        let arguments: [String] =
            [
                program, "--disable", "--silent", "--show-error", "--globoff", "--proto", "=http,https", "--max-time",
                String(policy.seconds),
                "--user-agent", "LessonKit link check", "--output", "/dev/null", "--dump-header", "-", "--connect-to",
                "::\(pinned.text):",
            ] + (method == .head ? ["--head"] : ["--max-filesize", "65536"]) + (isExempt ? ["--noproxy", "*"] : []) + [
                "--url", address.description,
            ]
        guard let scratch = try? ScratchFolder() else { throw .transport("there is no temporary folder") }
        defer { scratch.remove() }
        let limits: Job.Limits = Job.Limits(
            cpuSeconds: 60, wallSeconds: policy.seconds + 5, memoryBytes: 1 << 30, outputBytes: 1 << 20,
            fileBytes: 1 << 20, scratchBytes: 1 << 20)
        var job: Job = Job(arguments, in: scratch.path, limits: limits)
        job.environment = Environment.assignments
        guard let result = try? Sandbox.unconfined.run(job) else { throw .transport("curl could not be run") }
        // The headers are the answer, even if the body was cut off. Only a proxy's come before a failure of the connection.
        if let response = Self.response(in: result.outputText),
            [0, 18, 63].map(JobResult.Ending.exited).contains(result.ending)
        {
            return response
        }
        throw result.ending == .exited(28) || result.ending == .breached(.wallTime)
            ? .timedOut : .transport(result.errorText.abridged(to: 120))
    }

    private static func response(in text: String) -> Response? {
        let lines: [String] = text.lines
        guard let start = lines.lastIndex(where: { $0.hasPrefix("HTTP/") }),
            let status = lines[start].split(separator: " ").dropFirst().first.flatMap({ Int($0) })
        else { return nil }
        let pairs: [[Substring]] = lines[start...].map { $0.split(separator: ":", maxSplits: 1) }.filter {
            $0.count == 2
        }
        return Response(
            status: status, headers: Dictionary(pairs.map { ($0[0].lowercased(), $0[1].trimmed) }) { first, _ in first }
        )
    }
}
