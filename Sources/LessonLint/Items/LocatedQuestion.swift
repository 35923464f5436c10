import LessonModel
import LessonSyntax

/// A question and its place in the file. It is a class, so that a loop over many copies none.
package final class LocatedQuestion: Sendable {
    package let question: Question
    package let node: JSONNode

    init(_ question: Question, at node: JSONNode) {
        self.question = question
        self.node = node
    }

    package subscript(key: String) -> JSONNode { node[key] }
}
