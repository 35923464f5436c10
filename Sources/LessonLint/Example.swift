import LessonSyntax

/// Files with a fault, and the same files mended. A `▸` marks each spot that the rule must report.
package struct Example: Sendable {
    /// One file of an example.
    package struct File: Sendable {
        package let path: String
        /// The part that is worth showing.
        package let fragment: String
        /// What makes the fragment a whole file.
        let surroundings: (before: String, after: String)

        package var text: String { surroundings.before + fragment + surroundings.after }
    }

    package static let marker: Unicode.Scalar = "▸"

    package let bad: [File]
    package let good: [File]
    /// The settings that the example needs, as the members of a `.lesson.json`.
    package var settings: String = ""

    private init(
        bad: String, good: String, path: String = "en/lessons/a.json",
        in around: (String) -> (String, String)
    ) {
        self.bad = [File(path: path, fragment: bad, surroundings: around(bad))]
        self.good = [File(path: path, fragment: good, surroundings: around(good))]
    }

    /// Whole files by path, of which `bad` and `good` replace or add some.
    init(
        site: KeyValuePairs<String, String> = [:], bad: KeyValuePairs<String, String>,
        good: KeyValuePairs<String, String>
    ) {
        func files(_ texts: KeyValuePairs<String, String>) -> [File] {
            (Array(site) + texts).map {
                File(path: $0.key, fragment: $0.value, surroundings: ("", ""))
            }
        }
        self.bad = files(bad)
        self.good = files(good)
    }

    /// The whole text of a lesson's file.
    static func file(bad: String, good: String) -> Example {
        Example(bad: bad, good: good) { _ in ("", "") }
    }

    /// Members of a lesson.
    static func lesson(bad: String, good: String) -> Example {
        Example(bad: bad, good: good) { members in
            let hasBody = members.includes("\"html\"")
            return (hasBody ? #"{"id": "a", "# : lessonStart, "}")
        }
    }

    /// Members of a question.
    static func question(bad: String, good: String) -> Example {
        Example(bad: bad, good: good) { members in
            let text = members.includes("\"q\"") ? "" : #""q": "<p>Which?</p>", "#
            return (lessonStart + #""quiz": [{"# + text, "}]}")
        }
    }

    /// Members of an exercise.
    static func exercise(bad: String, good: String) -> Example {
        Example(bad: bad, good: good) { _ in
            (lessonStart + #""exercise": {"prompt": "<p>Try.</p>", "#, "}}")
        }
    }

    /// A lesson's body, as it stands between the JSON string's quotes.
    static func html(bad: String, good: String) -> Example {
        Example(bad: bad, good: good) { _ in (#"{"id": "a", "html": ""#, #""}"#) }
    }

    /// The parts to show, each under its title. Files that both versions share come first, once.
    package var listings: [(title: String, text: String)] {
        let shared = bad.filter { file in
            good.contains { $0.path == file.path && $0.text == file.text }
        }
        let hasSeveralFiles = bad.count > 1 || good.count > 1
        var listings: [(title: String, text: String)] = []
        func list(_ files: [File], as title: String) {
            for file in files {
                listings.append((hasSeveralFiles ? "\(title), \(file.path)" : title, file.fragment))
            }
        }
        func isOwn(_ file: File) -> Bool { !shared.contains { $0.path == file.path } }

        if !settings.isEmpty { listings.append(("With these settings", settings)) }
        list(shared, as: "Beside")
        list(bad.filter(isOwn), as: "Bad")
        list(good.filter(isOwn), as: "Good")
        return listings
    }

    func with(settings: String) -> Example {
        var example = self
        example.settings = settings
        return example
    }

    private static let lessonStart: String = #"{"id": "a", "html": "<p>Text.</p>", "#
}
