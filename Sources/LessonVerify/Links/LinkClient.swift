import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What a file's settings allow a request.
struct LinkPolicy: Sendable, Hashable {
    let privateHosts: [String]
    let seconds: Double
}

/// Why a page could not be confirmed. Only `gone` says that it is not there.
enum LinkError: Error, Sendable, Equatable {
    case gone(status: Int)
    case refused(status: Int)
    case privateAddress(host: String)
    case unknownHost, unsupportedAddress, timedOut, tooManyRedirects, askedToStayAway
    case transport(String)

    var explanation: String {
        switch self {
        case .gone(let status), .refused(let status): "the server answers \(status)"
        case .privateAddress(let host):
            "\(host) has a private address, and is not in \"privateHosts\""
        case .unknownHost: "its host could not be looked up"
        case .unsupportedAddress: "it is, or leads to, an address that is not followed"
        case .timedOut: "the server did not answer in time"
        case .tooManyRedirects: "it redirects more than \(LinkClient.redirects) times"
        case .askedToStayAway: "its server keeps answering 429, and is not asked again"
        case .transport(let cause): cause
        }
    }
}

/// Finds out whether pages are there, without pressing any host.
actor LinkClient {
    private struct Request: Hashable {
        let address: WebAddress
        let cookies: String
        let policy: LinkPolicy
    }

    private let curl: Curl
    private var answers: [Request: Task<Result<Curl.Response, LinkError>, Never>] = [:]
    private var busy: [String: Int] = [:]
    /// By host, the time before which a 429 has asked us not to come back.
    private var pauses: [String: ContinuousClock.Instant] = [:]
    /// By host, how many addresses in a row have been told to come back later, and given up.
    private var refusalsInARow: [String: Int] = [:]
    private var waiting: [String: [CheckedContinuation<Void, Never>]] = [:]

    private static let requestsPerHost: Int = 2
    private static let attempts: Int = 3
    fileprivate static let redirects: Int = 10
    private static let tooManyRequests: Int = 429
    /// Fewer may be those pages' own limits, and the others are still worth asking for.
    private static let mostRefusalsInARow: Int = 5
    private static let longestWait: Double = 30

    init(curl: Curl) { self.curl = curl }

    func confirm(_ start: WebAddress, policy: LinkPolicy) async throws(LinkError) {
        var address = start
        var jar = CookieJar()
        for _ in 0...Self.redirects {
            let response = try await answer(
                to: Request(address: address, cookies: jar.header(for: address), policy: policy)
            ).get()
            jar.keep(response.cookies, from: address)
            if (200..<300).contains(response.status) { return }
            guard (300..<400).contains(response.status), let location = response.headers["location"]
            else {
                throw [404, 410].contains(response.status)
                    ? .gone(status: response.status) : .refused(status: response.status)
            }
            guard let next = address.resolving(location) else { throw .unsupportedAddress }
            address = next
        }
        throw .tooManyRedirects
    }

    /// Each address is asked for once, also when redirects lead to it.
    private func answer(to request: Request) async -> Result<Curl.Response, LinkError> {
        let task =
            answers[request]
            ?? Task {
                await enter(request.address.host)
                defer { leave(request.address.host) }
                do throws(LinkError) { return .success(try await fetchIfWelcome(request)) } catch {
                    return .failure(error)
                }
            }
        answers[request] = task
        return await task.value
    }

    private func fetchIfWelcome(_ request: Request) async throws(LinkError) -> Curl.Response {
        let host = request.address.host
        guard refusalsInARow[host, default: 0] < Self.mostRefusalsInARow else {
            throw .askedToStayAway
        }
        let response = try await fetch(request)
        let isRefused =
            response.status == Self.tooManyRequests && response.headers["retry-after"] != nil
        refusalsInARow[host] = isRefused ? refusalsInARow[host, default: 0] + 1 : 0
        return response
    }

    private func fetch(_ request: Request) async throws(LinkError) -> Curl.Response {
        var method = Curl.Method.head
        var attempt = 1
        while true {
            await waitOutPause(of: request.address.host)
            var wait = 0.25 * Double(attempt)
            do {
                let response = try await curl.send(
                    method, to: request.address, cookies: request.cookies, policy: request.policy)
                let isBusy = [Self.tooManyRequests, 502, 503, 504].contains(response.status)
                guard isBusy else {
                    // Servers refuse HEAD with all sorts of statuses, 404 among them.
                    guard method == .head, response.status >= 400 else { return response }
                    method = .get
                    continue
                }
                let asked = response.headers["retry-after"].flatMap(Self.seconds)
                wait = asked ?? wait
                if attempt == Self.attempts || wait > Self.longestWait { return response }
                if let asked, response.status == Self.tooManyRequests {
                    pause(request.address.host, for: asked)
                }
                // Some servers are only ever too busy for HEAD.
                method = .get
            } catch {
                switch error {
                case .transport where attempt < Self.attempts: method = .get
                case .timedOut where method == .head: method = .get
                default: throw error
                }
            }
            try? await Task.sleep(for: .seconds(wait))
            attempt += 1
            if attempt > Self.attempts { throw .timedOut }
        }
    }

    private func pause(_ host: String, for seconds: Double) {
        pauses[host] = max(pauses[host] ?? .now, .now + .seconds(seconds))
    }

    private func waitOutPause(of host: String) async {
        guard let end = pauses[host] else { return }
        try? await Task.sleep(until: end, clock: .continuous)
    }

    /// `Retry-After` is a number of seconds, or a date such as `Sun, 06 Nov 1994 08:49:37 GMT`.
    private static func seconds(_ header: String) -> Double? {
        if let seconds = UInt32(header) { return Double(seconds) }
        let parts = header.split { " :".contains($0) }
        let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(
            separator: " ")
        guard parts.count == 8, let month = months.firstIndex(of: parts[2]) else { return nil }
        let numbers = parts.map { Int16($0).map(Int.init) }
        let components = DateComponents(
            timeZone: .gmt, year: numbers[3], month: month + 1, day: numbers[1], hour: numbers[4],
            minute: numbers[5],
            second: numbers[6])
        return Calendar(identifier: .gregorian).date(from: components).map {
            max(0, $0.timeIntervalSinceNow)
        }
    }

    /// Waits until the host has room for one more request.
    private func enter(_ host: String) async {
        guard busy[host, default: 0] >= Self.requestsPerHost else {
            busy[host, default: 0] += 1
            return
        }
        await withCheckedContinuation { waiting[host, default: []].append($0) }
    }

    /// Hands the room to a request that waits, if there is one.
    private func leave(_ host: String) {
        if let next = waiting[host]?.popLast() {
            next.resume()
        } else {
            busy[host, default: 1] -= 1
        }
    }
}
