import LessonLocale

extension Workspace {
    /// A lesson or a course of a workspace, in one language. `LessonFile` opens it.
    public struct Document: Sendable, Identifiable {
        /// The same in every translation.
        public var id: String { edition.id }
        /// Plain text. Without a title, the id and the summary stand in.
        public var title: String { edition.title }
        /// The file's path, as diagnostics give it.
        public var path: String { edition.input.path }
        /// The id of the course that a lesson names. `nil` if it names none, and for a course.
        public var courseID: String? { edition.courseID == "" ? nil : edition.courseID }
        /// A tag such as `en`. Empty if neither the file nor its folder names a language.
        public var language: String { edition.language.text }
        /// Every language that the workspace has it in.
        public let languages: [String]

        package let edition: Catalog.Edition
        package let files: FileTree
    }

    /// Lists the lessons, each once, in the order in which they are taken.
    ///
    /// A file that cannot be read is listed too, under its name. Opening it says what is wrong.
    ///
    /// - Parameter languages: Tags such as `ar-EG`, the best first. A lesson that is in none of
    ///   them is listed in English, or else in any language.
    public func lessons(preferring languages: [String] = []) -> [Document] {
        documents(of: catalog.lessons, preferring: languages)
    }

    /// Lists the course files, each once, by id.
    ///
    /// - Parameter languages: As for ``lessons(preferring:)``.
    public func courses(preferring languages: [String] = []) -> [Document] {
        documents(of: catalog.courses, preferring: languages)
    }

    private func documents(of entries: [Catalog.Entry], preferring languages: [String])
        -> [Document]
    {
        let tags = languages.map { LanguageTag($0) }
        return entries.map { entry in
            Document(
                languages: entry.editions.map(\.language.text),
                edition: entry.edition(preferring: tags),
                files: files)
        }
    }
}
