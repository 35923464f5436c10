import LessonSyntax

/// A learner's files, of which one is run.
struct PythonScript {
    static let name: String = "exercise.py"

    /// The script under `name`, and then the modules and packages beside it.
    let files: [(name: String, bytes: [UInt8])]
    let text: String
    /// What the learner calls the script, if there are several files.
    let ownName: String?
    let usesAsyncio: Bool

    init(running main: PythonFile, among submitted: [PythonFile], tests: [String]) {
        text = main.text
        usesAsyncio = (submitted.map(\.text) + tests).contains { $0.includes("asyncio") }
        ownName = submitted.count > 1 ? main.name : nil
        let folder = Self.steps(of: main.name).dropLast()
        // A module may import the script back, by its own name.
        let importable = submitted.filter { $0.name != main.name || submitted.isImported($0) }
        let modules = importable.compactMap { file -> (name: String, bytes: [UInt8])? in
            let steps = Self.steps(of: file.name)
            let place = steps.starts(with: folder) ? steps.dropFirst(folder.count) : steps.suffix(1)
            return place.isEmpty ? nil : (place.joined(separator: "/"), file.bytes)
        }
        files = [(Self.name, main.bytes)] + modules.filter { $0.name != Self.name }
    }

    /// A name is the learner's, so no step of it may lead out of the folder.
    private static func steps(of name: String) -> [Substring] {
        name.split(separator: "/").filter { !$0.hasPrefix(".") }
    }
}
