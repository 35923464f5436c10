import Foundation
import LessonPlatform
import LessonVerify
import Testing

@testable import TestSupport

@Suite(.enabled(if: Curl() != nil)) struct LinkTests {
    private func check(
        _ paths: [String], on server: LoopbackServer,
        options: String = #""privateHosts": ["127.0.0.1"]"#,
        flags: [String] = ["--links"]
    ) throws -> (status: Int32, rules: [String]) {
        let html = paths.map { "<a href='\(server.address)\($0)'>x</a>" }.joined()
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "\#(html)"}"#,
            ".lesson.json": #"{"options": {\#(options)}}"#,
        ])
        let run = try Invocation(["check", "a.json", "--format", "json"] + flags, in: folder)
        return (run.status, try run.diagnostics.map { $0["rule"] as! String })
    }

    @Test func followsRedirectsAndFallsBackToGet() throws {
        let server = try LoopbackServer { request in
            switch request.path {
            case "/moved": .init(301, "Location: fine")
            case "/moved-away": .init(302, "Location: /gone")
            case "/loop": .init(307, "Location: /loop")
            case "/shy": .init(request.method == "HEAD" ? 405 : 200)
            case "/gone": .init(410)
            default: .init(200)
            }
        }
        let result = try check(
            ["/fine", "/fine#part", "/moved", "/shy", "/moved-away", "/loop"], on: server)
        #expect(result.rules == ["gone-link", "unverified-link"] && result.status == 1)
        #expect(
            server.log.withLock { $0.requests.sorted() } == [
                "GET /gone", "GET /shy", "HEAD /fine", "HEAD /gone", "HEAD /loop", "HEAD /moved",
                "HEAD /moved-away",
                "HEAD /shy",
            ])
    }

    @Test func picturesAndFilmsAreAskedForToo() throws {
        let server = try LoopbackServer { .init($0.path == "/fine" ? 200 : 404) }
        let html = """
            <img alt='A cup' src='\(server.address)/a'><video poster='\(server.address)/b'>\
            <source src='\(server.address)/fine'></video>
            """
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "\#(html)"}"#,
            ".lesson.json": #"{"options": {"privateHosts": ["127.0.0.1"]}}"#,
        ])
        let run = try Invocation(["check", "--links"], in: folder)
        #expect((run.output + run.remarks).contains("1 fine, 2 gone"))
    }

    @Test func aCookieLastsAcrossARedirect() throws {
        let server = try LoopbackServer { request in
            request.head.contains("Cookie: seen=1")
                ? .init(200) : .init(302, "Location: /page\r\nSet-Cookie: seen=1; Path=/")
        }
        #expect(try check(["/page"], on: server).rules == [])
    }

    /// The name is reserved, so that nothing but the test's own proxy can answer for it.
    @Test func aProxyIsAskedForWhatOnlyItCanLookUp() throws {
        let proxy = try LoopbackServer { .init($0.path == "http://tea.invalid/gone" ? 404 : 200) }
        let html = "<a href='http://tea.invalid/gone'>a</a><a href='http://127.0.0.1:1/'>b</a>"
        let folder = try Scratch(["a.json": #"{"id": "a", "html": "\#(html)"}"#])
        let run = try Invocation(
            ["check", "--links", "--format", "json"], in: folder,
            environment: ["http_proxy": proxy.address])
        #expect(
            try run.diagnostics.map { $0["rule"] as! String } == ["gone-link", "unverified-link"])
        #expect(proxy.log.withLock { $0.requests.allSatisfy { $0.contains("tea.invalid") } })
    }

    @Test func reachingNothingIsSaid() throws {
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "<a href='http://127.0.0.1:1/'>a</a>"}"#
        ])
        #expect(
            try Invocation(["check", "--links"], in: folder).remarks.contains("reached no server"))
    }

    @Test func retriesAreBoundedAndHonourRetryAfter() throws {
        let times = Locked<[Date]>([])
        let server = try LoopbackServer { request in
            if request.path == "/later" { times.withLock { $0.append(Date()) } }
            return request.path == "/later"
                ? .init(request.repeats == 0 ? 429 : 200, "Retry-After: 1")
                : .init(503, request.path == "/never" ? "Retry-After: 9999" : "")
        }
        let result = try check(["/later", "/down", "/never"], on: server)
        #expect(result.rules == ["unverified-link", "unverified-link"] && result.status == 0)
        #expect(times.withLock { $0[1].timeIntervalSince($0[0]) } >= 1)
        #expect(
            server.log.withLock { log in
                ["/down", "/never"].map { path in log.requests.count { $0.hasSuffix(path) } }
            }
                == [3, 1])
    }

    @Test func aHostThatKeepsRefusingIsLeftAlone() throws {
        let server = try LoopbackServer { _ in .init(429, "Retry-After: 9999") }
        let result = try check((0..<12).map { "/\($0)" }, on: server)
        #expect(result.rules == Array(repeating: "unverified-link", count: 12))
        #expect(server.log.withLock { $0.requests.count } <= 6)
    }

    @Test(arguments: [0, 9999]) func oneRefusalHidesNoDeadLink(seconds: Int) throws {
        let server = try LoopbackServer {
            $0.path == "/0" ? .init(429, "Retry-After: \(seconds)") : .init(404)
        }
        let result = try check((0..<12).map { "/\($0)" }, on: server)
        #expect(result.rules.count { $0 == "gone-link" } == 11)
    }

    @Test func refusalsThatAskForNoWaitHideNoDeadLink() throws {
        let server = try LoopbackServer { .init($0.path == "/0" ? 404 : 429) }
        #expect(try check((0..<9).map { "/\($0)" }, on: server).rules.first == "gone-link")
        #expect(server.log.withLock { Set($0.requests.filter { $0.hasPrefix("HEAD") }).count } == 9)
    }

    @Test func aServerThatIsTooBusyForHeadGetsAGet() throws {
        let server = try LoopbackServer { .init($0.method == "HEAD" ? 503 : 404) }
        #expect(try check(["/"], on: server).rules == ["gone-link"])
    }

    @Test func aBodyIsNotWaitedFor() throws {
        let server = try LoopbackServer { request in
            var reply = LoopbackServer.Reply(request.path == "/gone" ? 404 : 200)
            reply.drips = true
            return request.method == "HEAD" ? .init(405) : reply
        }
        let options = #""privateHosts": ["127.0.0.1"], "linkSeconds": 8"#
        #expect(try check(["/fine", "/gone"], on: server, options: options).rules == ["gone-link"])
    }

    @Test func aHostGetsTwoRequestsAtATimeAndSilenceIsNoError() throws {
        let busy = try LoopbackServer { _ in .init(200, delay: 0.1) }
        #expect(try check((0..<8).map { "/\($0)" }, on: busy).rules == [])
        #expect(busy.log.withLock { $0.mostOpen <= 2 && $0.requests.count == 8 })
        let silent = try LoopbackServer { _ in .init(404, delay: 3) }
        #expect(
            try check(
                ["/"], on: silent, options: #""privateHosts": ["127.0.0.1"], "linkSeconds": 0.2"#
            ).rules == [
                "unverified-link"
            ])
    }

    @Test func privateAddressesAreLeftAlone() throws {
        let canary = try LoopbackServer { _ in .init(200) }
        #expect(try check(["/"], on: canary, options: "").rules == ["unverified-link"])
        #expect(try check(["/"], on: canary, flags: []).rules == [])
        // The canary again, under a spelling that the settings do not allow.
        let server = try LoopbackServer { [port = canary.port] _ in
            .init(302, "Location: http://2130706433:\(port)/")
        }
        #expect(try check(["/"], on: server).rules == ["unverified-link"])
        #expect(canary.log.withLock { $0.requests } == [])
    }

    @Test func addressesAreClassifiedWithoutContact() {
        func isPublic(_ host: String) -> Bool? {
            NetworkAddress.resolve(host, numericOnly: true).first?.isPublic
        }
        for host in [
            "10.1.2.3", "0x7f.1", "172.31.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "::1",
            "fd00::1",
            "::ffff:10.0.0.1", "64:ff9b::a00:1",
        ] { #expect(isPublic(host) == false, "\(host)") }
        for host in ["172.32.0.1", "11.0.0.1", "2600::1"] {
            #expect(isPublic(host) == true, "\(host)")
        }
    }
}
