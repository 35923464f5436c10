import LessonLocale
import LessonModel

/// All that a workspace has for a learner, in the order in which it is taken.
public struct CourseOutline: Sendable {
    /// Neighbouring units that stand under one heading.
    package struct Section: Sendable {
        package let title: String
        package fileprivate(set) var units: [CourseUnit]
    }

    /// The course's title. It is empty where there are several courses.
    public let title: String
    /// The lessons, each section's checkpoint after its last lesson, and then the final.
    public private(set) var units: [CourseUnit]
    /// The terms of every course.
    public private(set) var glossary: [Course.Term]
    /// The language that the glossary is written in, if there is one.
    package let glossaryLanguage: LanguageTag?

    /// Takes each file in the first of `languages` that it has.
    package init(_ catalog: Catalog, languages: [LanguageTag]) {
        let plans = CoursePlan.all(in: catalog, languages: languages)
        let isAlone = plans.count == 1
        title = isAlone ? plans[0].title : ""
        units = plans.flatMap { $0.units(namingCourse: !isAlone) }

        let glossaries = plans.compactMap(\.file?.edition).filter {
            $0.course?.glossary.isEmpty == false
        }
        glossary = glossaries.flatMap { $0.course?.glossary ?? [] }
        glossaryLanguage = glossaries.first?.language
    }

    /// Only the lessons with this id, and the glossary's terms that lead to them.
    package func keeping(lesson id: String) -> CourseOutline {
        var part = self
        part.units = units.filter { $0.kind == .lesson && $0.id == id }
        part.glossary = glossary.filter { $0.lesson == id }
        return part
    }

    package var sections: [Section] {
        var sections: [Section] = []
        for unit in units {
            if sections.last?.title == unit.section {
                sections[sections.count - 1].units.append(unit)
            } else {
                sections.append(Section(title: unit.section, units: [unit]))
            }
        }
        return sections
    }
}

extension Workspace {
    /// The lessons, checkpoints and finals, in the order in which they are taken.
    ///
    /// - Parameter languages: BCP 47 tags, best first. A file that has none of them is taken in
    ///   English, or else in any language that it has.
    public func outline(languages: [String] = []) -> CourseOutline {
        CourseOutline(catalog, languages: languages.map(LanguageTag.init))
    }
}
