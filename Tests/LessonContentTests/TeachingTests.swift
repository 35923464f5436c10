import LessonContent
import LessonLocale
import LessonWorkspace
import Testing

@Suite struct TeachingTests {
    @Test(arguments: Language.allCases) func eachMistakeLeadsToAHeading(language: Language) throws {
        let units = BundledCourse.workspace.outline(languages: [language.rawValue]).units
        for mistake in Mistake.allCases {
            let lesson = try units.first { $0.id == mistake.teaching.lesson }?.lesson()
            let headings = lesson?.toc.map(\.id) ?? []
            #expect(headings.contains(mistake.teaching.heading), "\(mistake)")
        }
    }
}
