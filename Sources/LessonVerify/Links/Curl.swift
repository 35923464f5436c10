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
        /// The value of each `Set-Cookie`.
        let cookies: [String]
    }

    private let program: String

    private static let partialFileStatus: Int32 = 18
    private static let cannotWriteStatus: Int32 = 23
    private static let timeoutStatus: Int32 = 28
    private static let fileTooLargeStatus: Int32 = 63

    package init?() {
        guard let program = Programs.find("curl") else { return nil }
        self.program = program
    }

    /// Follows no redirect, and connects only to the very address that it has checked.
    func send(_ method: Method, to address: WebAddress, cookies: String, policy: LinkPolicy)
        async throws(LinkError)
        -> Response
    {
        let result = await onOwnThread { cancellation in
            Result { () throws(LinkError) in
                try run(method, address, cookies, policy, until: cancellation)
            }
        }

        return try result.get()
    }

    private func run(
        _ method: Method, _ address: WebAddress, _ cookies: String, _ policy: LinkPolicy,
        until cancellation: Cancellation
    ) throws(LinkError) -> Response {
        guard address.host.utf8.allSatisfy({ $0.isAlphanumeric || $0.isOne(of: ".-_:") }) else {
            throw .unsupportedAddress
        }
        var arguments = [
            program, "--disable", "--silent", "--show-error", "--globoff",
            "--proto", "=http,https",
            "--max-time", String(policy.seconds),
            "--user-agent", "LessonKit link check",
            "--dump-header", "-",
            // Some sites answer 404 to whoever does not ask for a page.
            "--header", "Accept: text/html,*/*;q=0.8",
        ]
        arguments += try Self.route(to: address, policy: policy)
        if !cookies.isEmpty { arguments += ["--header", "Cookie: \(cookies)"] }
        switch method {
        case .head: arguments += ["--head", "--output", "/dev/null"]
        // A folder cannot be written to, so curl stops at the first byte of a body. For one that
        // is said to be large, it does not even wait for that.
        case .get: arguments += ["--output", ".", "--max-filesize", "65536"]
        }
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
        case .exited(0), .exited(Self.partialFileStatus), .exited(Self.cannotWriteStatus),
            .exited(Self.fileTooLargeStatus):
            // The headers are the answer, even if the body was cut off. After any other failure
            // they can only be a proxy's.
            if let response = Self.response(in: result.outputText) { return response }
        case .exited(Self.timeoutStatus), .breached(.wallTime): throw .timedOut
        default: break
        }
        throw .transport(result.errorText.abridged(to: 120))
    }

    /// The arguments that send a request to the address that was checked, or through the proxy.
    private static func route(to address: WebAddress, policy: LinkPolicy) throws(LinkError)
        -> [String]
    {
        let host = address.host
        let isExempt = policy.privateHosts.contains(host)
        let candidates = NetworkAddress.resolve(host)
        guard isExempt || candidates.allSatisfy(\.isPublic) else {
            throw .privateAddress(host: host)
        }
        // Behind a proxy, often only the proxy can look a name up.
        if !isExempt, Proxy.serves(address) {
            let isLocalName =
                candidates.isEmpty
                && (!host.includes(".")
                    || [".local", ".internal", ".localhost"].contains(where: host.hasSuffix))
            guard !isLocalName else { throw .privateAddress(host: host) }
            return ["--noproxy", ""]
        }
        guard let pinned = candidates.first(where: \.isIPv4) ?? candidates.first else {
            throw .unknownHost
        }
        return ["--noproxy", "*", "--connect-to", "::\(pinned.text):"]
    }

    /// The last of the responses whose headers curl printed.
    private static func response(in text: String) -> Response? {
        let lines = text.lines
        guard let start = lines.lastIndex(where: { $0.hasPrefix("HTTP/") }),
            let status = lines[start].split(separator: " ").dropFirst().first.flatMap({ Int($0) })
        else { return nil }
        var headers: [String: String] = [:]
        var cookies: [String] = []
        // Backwards, so that the first of two with one name stays.
        for line in lines[start...].reversed() {
            let parts = line.split(separator: ":", maxSplits: 1)
            guard parts.count == 2 else { continue }
            headers[parts[0].lowercased()] = parts[1].trimmed
            if parts[0].lowercased() == "set-cookie" { cookies.append(parts[1].trimmed) }
        }
        return Response(status: status, headers: headers, cookies: cookies.reversed())
    }
}
