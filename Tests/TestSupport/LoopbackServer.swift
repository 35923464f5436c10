import Foundation
import LessonPlatform

/// An HTTP server on a loopback port of its own, for as long as it is kept.
final class LoopbackServer: Sendable {
    struct Request: Sendable {
        let method: String
        let path: String
        /// The request line and the headers.
        let head: String
        /// How many requests for this path came before.
        let repeats: Int
    }

    struct Reply: Sendable {
        let status: Int
        var headers: String
        var delay: Double
        /// Whether a body starts, and goes on until the client leaves or ten seconds are over.
        var drips = false

        init(_ status: Int, _ headers: String = "", delay: Double = 0) {
            (self.status, self.headers, self.delay) = (status, headers, delay)
        }
    }

    struct Log {
        var requests: [String] = []
        var open = 0
        var mostOpen = 0
        var isStopped = false
    }

    let port: UInt16
    let log = Locked(Log())
    var address: String { "http://127.0.0.1:\(port)" }

    init(_ answer: @escaping @Sendable (Request) -> Reply) throws {
        let listener = try retrying { socket(AF_INET, 1, 0) }
        _ = fcntl(listener, F_SETFD, FD_CLOEXEC)
        var name = sockaddr_in()
        (name.sin_family, name.sin_addr.s_addr) = (
            sa_family_t(AF_INET), UInt32(0x7F00_0001).bigEndian
        )
        withUnsafeMutableBytes(of: &name) { bytes in
            let generic = bytes.baseAddress!.assumingMemoryBound(to: sockaddr.self)
            var length = socklen_t(bytes.count)
            precondition(
                bind(listener, generic, length) == 0 && listen(listener, 32) == 0
                    && getsockname(listener, generic, &length) == 0)
        }
        port = name.sin_port.bigEndian
        signal(SIGPIPE, SIG_IGN)
        Thread.detachNewThread { [log] in
            defer { close(listener) }
            while !log.withLock({ $0.isStopped }) {
                var waiting = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
                guard poll(&waiting, 1, 50) > 0 else { continue }
                let connection = Descriptor(raw: accept(listener, nil, nil))
                Thread.detachNewThread { Self.serve(connection, log: log, answer) }
            }
        }
    }

    deinit { log.withLock { $0.isStopped = true } }

    private static func serve(
        _ connection: Descriptor, log: Locked<Log>, _ answer: (Request) -> Reply
    ) {
        defer { connection.close() }
        let words = String(decoding: (try? connection.read(upTo: 8192)) ?? [], as: UTF8.self).split(
            separator: " "
        ).map(
            String.init)
        guard words.count > 2 else { return }
        let repeats = log.withLock { log in
            log.open += 1
            log.mostOpen = max(log.mostOpen, log.open)
            log.requests.append("\(words[0]) \(words[1])")
            return log.requests.count { $0.hasSuffix(" " + words[1]) } - 1
        }
        let reply = answer(
            Request(
                method: words[0], path: words[1], head: words.joined(separator: " "),
                repeats: repeats))
        Thread.sleep(forTimeInterval: reply.delay)
        log.withLock { $0.open -= 1 }
        if reply.drips {
            try? connection.write("HTTP/1.1 \(reply.status) X\r\n\r\n")
            for _ in 0..<100 {
                guard (try? connection.write("tea")) != nil else { break }
                Thread.sleep(forTimeInterval: 0.1)
            }
            return
        }
        try? connection.write(
            "HTTP/1.1 \(reply.status) X\r\n\(reply.headers)\(reply.headers.isEmpty ? "" : "\r\n")Content-Length: 0\r\nConnection: close\r\n\r\n"
        )
    }
}
