import LessonSyntax

/// How to compile and link.
///
/// Calling the frontend and the linker directly saves a quarter of the driver's time.
struct BuildPlan: Sendable {
    /// The frontend's command without its action, its sources and its output.
    let frontend: [String]
    /// The linker's command, with `objects` where the object files and their libraries go.
    let linker: [String]

    static let objects: String = "<objects>"
    static let moduleName: String = "Submission"
}

extension BuildPlan {
    /// Works the commands out from what the driver says it would run.
    ///
    /// `nil` if they are not as expected. `list` runs a command and returns all that it prints.
    init?(driverCommand: [String], list: ([String]) -> String?) {
        guard let listing = list(driverCommand + ["-###", "main.swift", "-o", "program"]) else {
            return nil
        }
        // The one in the middle finds the libraries, which `ELFObject` does for us.
        let commands = listing.lines.filter { $0.hasPrefix("/") || $0.hasPrefix("'/") }.map(
            Self.words)
        guard commands.count == 3 else { return nil }
        let compile = commands[0]
        let link = commands[2]
        guard compile.count > 6,
            compile[1...3] == ["-frontend", "-c", "main.swift"],
            compile.dropLast().last == "-o",
            let object = compile.last,
            link.contains(object),
            link.contains("-fuse-ld=lld")
        else { return nil }

        var frontend = Array(compile.dropLast(2))
        frontend.removeSubrange(2...3)
        if let flag = frontend.firstIndex(of: "-file-compilation-dir") { frontend[flag + 1] = "." }

        // Clang only lists its command for inputs that exist.
        let standIn = "Harness.o"
        let clang = link.filter { !$0.hasPrefix("@") }.map { $0 == object ? standIn : $0 }
        guard let linker = list(clang + ["-###"])?.lines.last.map(Self.words),
            linker.first?.hasSuffix("ld.lld") == true,
            linker.contains(standIn)
        else { return nil }
        self.frontend = frontend
        self.linker = linker.filter { $0 != "--build-id" }.map { $0 == standIn ? Self.objects : $0 }
    }

    /// The words of a command as a shell would split it.
    private static func words(in command: String) -> [String] {
        var words: [String] = []
        // `nil` between words. Quotes with nothing in them make an empty word.
        var word: String?
        var quote: Character?
        var rest = command[...]
        while let character = rest.popFirst() {
            switch character {
            case quote:
                quote = nil
            case "'" where quote == nil, "\"" where quote == nil:
                quote = character
                word = word ?? ""
            case " " where quote == nil:
                if let word { words.append(word) }
                word = nil
            case "\\" where quote != "'":
                word = (word ?? "") + String(rest.popFirst() ?? character)
            default:
                word = (word ?? "") + String(character)
            }
        }
        if let word { words.append(word) }
        return words
    }
}
