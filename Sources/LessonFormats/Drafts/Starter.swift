import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// The drafts that `lesson new` starts from.
package enum Starter {
    /// The exercise that a new lesson ends with.
    package enum ExerciseKind: String, CaseIterable, Sendable {
        case swift, order, fill, choice, web, sql, python, none
        case spotBug = "spot-bug"
    }

    /// What a new file holds.
    package enum Content: Sendable {
        case lesson(questions: [QuestionKind], exercise: ExerciseKind)
        case course
    }

    /// The path of the file for `name`, which is Markdown unless the name says JSON.
    package static func path(for name: String) -> String {
        name.isNamedAsMarkdown || name.fileExtension == "json" ? name : name + ".md"
    }

    /// The text of a new file, in the format that its name says. Its name is also its id.
    ///
    /// - Parameters:
    ///   - language: Without it, that of the file's folder counts, and failing that English.
    ///   - layOut: Writes a file as JSON. The caller brings it, so that this needs no linter.
    package static func text(
        of content: Content, for target: Input, language: LanguageTag?,
        layOut: (LoadedFile) -> String?
    ) -> String {
        let id = target.path.fileStem
        let language = language ?? target.folderLanguage ?? Language.english.tag
        let draft =
            switch content {
            case .lesson(let questions, let exercise):
                lesson(
                    id: id, courseID: onlyCourse(around: target), language: language,
                    questions: questions, exercise: exercise)
            case .course: course(id: id, language: language)
            }
        guard target.path.fileExtension == "json" else { return draft }
        let file = LoadedFile(target.holding(Array(draft.utf8)), draftNamed: id, language: language)
        return layOut(file) ?? draft
    }

    /// Where the translation of `original` into `language` belongs in its site.
    package static func path(ofTranslationOf original: LoadedFile, into language: LanguageTag)
        -> String
    {
        let folder = original.course == nil ? "lessons" : "courses"
        let input = original.input
        // Drafts that are kept apart by language stay so.
        if input.folder == nil, input.isNamedAsDraft {
            let name = input.path.fileName
            if input.parent.fileName == "drafts", input.folderLanguage != nil {
                return "\(input.parent.parentPath.parentPath)/\(language.text)/drafts/\(name)"
            }
            if input.siteRoot.fileName == "drafts" {
                return "\(input.siteRoot)/\(language.text)/\(name)"
            }
        }
        return "\(input.siteRoot)/\(language.text)/\(folder)/\(input.path.fileName)"
    }

    /// The id of the course beside a folder of lessons, if there is just one.
    private static func onlyCourse(around target: Input) -> String? {
        guard target.folder == .lessons else { return nil }
        let folder = target.parent.parentPath.appendingPath(Input.Folder.courses.rawValue)
        let courses = Workspace(inputs: [], paths: [folder]).catalog.courses
        return courses.count == 1 ? courses[0].id : nil
    }

    static func lesson(
        id: String, courseID: String?, language: LanguageTag, questions: [QuestionKind],
        exercise: ExerciseKind
    ) -> String {
        let courseLine = courseID.map { "\n" + DraftField.line("courseId", .string($0)) } ?? ""
        return """
            ---
            \(DraftField.line("id", .string(id)))\(courseLine)
            lang: \(language.text)
            swiftVersion: 6
            summary: What the learner can do afterwards.
            ---

            # Doubling a number

            Open with the problem that this lesson solves.

            ## Multiply by two

            ```swift runs
            print(21 * 2)
            ```

            ```output
            42
            ```

            > [!TIP]
            > `lesson check --compile` proves that the code prints this.

            # Takeaways

            - `*` multiplies.

            # Quiz

            \(questions.map(question).paragraphs)
            \(exercisePart(exercise))
            """
    }

    static func course(id: String, language: LanguageTag) -> String {
        """
        ---
        kind: course
        \(DraftField.line("id", .string(id)))
        lang: \(language.text)
        ---

        # The course's name

        # Section: The basics <!-- id: basics -->

        \(question(.single))

        # Final

        \(question(.single))

        # Glossary

        - Operator <!-- id: operator -->
          > A sign that stands for a function, such as `*`.

        """
    }
}
