import LessonLocale
import LessonSyntax
import LessonWorkspace

extension Starter {
    /// The files of a new course's repository, by their paths within it.
    ///
    /// - Parameter toolVersion: The release of LessonKit that its CI job is pinned to.
    package static func repository(id: String, language: LanguageTag, toolVersion: String)
        -> [(path: String, text: String)]
    {
        let lessonID = "doubling"
        let first = lesson(
            id: lessonID, courseID: id, language: language, questions: [.single], exercise: .swift)
        let section = "<!-- id: basics -->\n"
        let drafts = "drafts/\(language.text)"
        return [
            (
                "\(drafts)/courses/\(id).md",
                course(id: id, language: language)
                    .replacing(bytes: section, with: "\(section)\n- \(lessonID)\n")
            ),
            (
                "\(drafts)/lessons/\(lessonID).md",
                first
            ),
            (".lesson.json", settings),
            (".vscode/settings.json", editorSettings),
            (".helix/languages.toml", helixSettings),
            (".github/workflows/lessons.yml", workflow(pinning: toolVersion)),
            ("README.md", readMe(drafts: drafts)),
        ]
    }

    private static let settings: String = """
        {
          "version": 1,
          "rules": { "house-style": "on" },
          "options": { "require": ["why", "checkLabels"] }
        }

        """

    private static let editorSettings: String = """
        {
          "glspc.server.command": "lesson",
          "glspc.server.commandArguments": ["lsp"],
          "glspc.server.languageId": ["markdown", "json"]
        }

        """

    private static let helixSettings: String = """
        [language-server.lesson]
        command = "lesson"
        args = ["lsp"]

        [[language]]
        name = "markdown"
        language-servers = ["lesson"]

        [[language]]
        name = "json"
        language-servers = ["lesson"]

        """

    private static func workflow(pinning version: String) -> String {
        """
        name: lessons
        on: [push, pull_request]
        env:
          # Set the repository's variable LESSONKIT_URL to where LessonKit is cloned from.
          LESSONKIT_URL: ${{ vars.LESSONKIT_URL }}
          LESSONKIT_VERSION: \(version)
        jobs:
          check:
            runs-on: ubuntu-latest
            container: swift:6.3
            steps:
              - uses: actions/checkout@v4
              - uses: actions/cache@v4
                id: tool
                with:
                  path: .lessonkit
                  key: lessonkit-${{ env.LESSONKIT_VERSION }}-swift-6.3-${{ runner.arch }}
              - if: steps.tool.outputs.cache-hit != 'true'
                run: |
                  git clone --depth 1 --branch "$LESSONKIT_VERSION" "$LESSONKIT_URL" /tmp/lessonkit
                  swift build -c release --product lesson --package-path /tmp/lessonkit
                  install -D /tmp/lessonkit/.build/release/lesson .lessonkit/lesson
              - run: .lessonkit/lesson check --strict --compile --format github

        """
    }

    private static func readMe(drafts: String) -> String {
        """
        # A course

        ```sh
        lesson learn drafts                   # take it
        lesson new \(drafts)/lessons/next.md  # start a lesson, then list it in the course's file
        lesson check --strict --compile       # find every fault, as CI does
        lesson import drafts --output site    # build the JSON
        ```

        """
    }
}
