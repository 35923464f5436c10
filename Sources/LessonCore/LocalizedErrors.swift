import LessonLint
import LessonWorkspace

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

// An app shows an error's `localizedDescription`, which says nothing unless the error supplies it.

extension CheckFailure: LocalizedError {
    public var errorDescription: String? { description }
}

extension CourseUnit.UnreadableError: LocalizedError {
    public var errorDescription: String? { description }
}

extension LessonFile.Failure: LocalizedError {
    public var errorDescription: String? { description }
}

extension Workspace.MissingPath: LocalizedError {
    public var errorDescription: String? { description }
}
