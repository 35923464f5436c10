import LessonPlatform
import LessonSyntax
import Sandbox

/// How to compile and link. Calling the frontend and the linker directly saves a quarter of the driver's time.
struct BuildPlan: Sendable {
    /// The frontend's command without its action, its sources and its output.
    let frontend: [String]
    /// The linker's command, with `objects` where the object files and their libraries go.
    let linker: [String]

    static let objects: String = "<objects>"
    static let moduleName: String = "Submission"

    /// Works the commands out from what the driver says it would run, or `nil` if they are not as expected.
    init?(driverCommand: [String], run: ([String]) -> JobResult?) {
        guard
            let listed = run(driverCommand + ["-###", "main.swift", "-o", "program"])?.outputText.lines.map(Self.words),
            listed.count == 3, listed[0].count > 6, Array(listed[0][1...3]) == ["-frontend", "-c", "main.swift"],
            listed[0].dropLast().last == "-o", let object = listed[0].last, listed[2].contains(object),
            listed[2].contains("-fuse-ld=lld")
        else { return nil }
        var frontend: [String] = Array(listed[0].dropLast(2))
        frontend.removeSubrange(2...3)
        if let flag = frontend.firstIndex(of: "-file-compilation-dir") { frontend[flag + 1] = "." }
        // Clang only lists its command for inputs that exist.
        let clang: [String] = listed[2].filter { !$0.hasPrefix("@") }.map { $0 == object ? "Harness.o" : $0 }
        guard let linker = run(clang + ["-###"])?.errorText.lines.last.map(Self.words),
            linker.first?.hasSuffix("ld.lld") == true,
            linker.contains("Harness.o")
        else { return nil }
        self.init(
            frontend: frontend,
            linker: linker.filter { $0 != "--build-id" }.map { $0 == "Harness.o" ? Self.objects : $0 })
    }

    init(frontend: [String], linker: [String]) {
        self.frontend = frontend
        self.linker = linker
    }

    /// The words of a command as a shell would split it.
    private static func words(in command: String) -> [String] {
        var words: [String] = []
        var word: String?
        var quote: Character?
        var rest: Substring = command[...]
        while let character = rest.popFirst() {
            if character == quote {
                quote = nil
            } else if quote == nil, character == "'" || character == "\"" {
                (quote, word) = (character, word ?? "")
            } else if quote == nil, character == " " {
                words += word.map { [$0] } ?? []
                word = nil
            } else {
                word =
                    (word ?? "") + String(character == "\\" && quote != "'" ? rest.popFirst() ?? character : character)
            }
        }
        return words + (word.map { [$0] } ?? [])
    }

    /// The libraries that an ELF object asks for. Reading them here saves starting the compiler a second time.
    static func libraries(of object: [UInt8]) -> [String] {
        func number(at offset: Int, size: Int) -> Int {
            guard offset >= 0, offset <= object.count - size else { return 0 }
            return Int(
                Int32(truncatingIfNeeded: object[offset..<offset + size].reversed().reduce(0) { $0 << 8 | UInt64($1) }))
        }
        func content(ofSection header: Int) -> ArraySlice<UInt8> {
            object.dropFirst(max(0, number(at: header + 24, size: 8))).prefix(max(0, number(at: header + 32, size: 8)))
        }
        let headers: [Int] = (0..<number(at: 60, size: 2)).map { number(at: 40, size: 8) + $0 * 64 }
        let names: ArraySlice<UInt8> = content(ofSection: number(at: 40, size: 8) + number(at: 62, size: 2) * 64)
        let entries: [UInt8] = headers.filter {
            names.dropFirst(max(0, number(at: $0, size: 4))).starts(with: ".swift1_autolink_entries".utf8)
        }.flatMap(content)
        return entries.split(separator: 0).filter {
            $0.starts(with: "-l".utf8) && $0.dropFirst(2).allSatisfy { $0.isAlphanumeric || $0.isOne(of: "_+") }
        }
        .map { String(decoding: $0, as: UTF8.self) }
    }
}
