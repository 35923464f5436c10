import LessonGrading

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

// An app shows an error's `localizedDescription`, which says nothing unless the error supplies it.

extension Grader.Failure: LocalizedError {
    public var errorDescription: String? { description }
}
