import LessonModel
import LessonShape
import LessonSyntax

/// What a file's JSON turns out to be, and its model.
struct DecodedFile {
    var content: LoadedFile.Content
    var shape: ShapeWalker?
    var lesson: Lesson?
    var course: Course?
}

extension DecodedFile {
    init(_ document: JSONDocument, of input: Input) {
        self.init(content: .unrelated)
        guard input.isExpected || FileSigns.isOurs(document) else { return }
        guard let root = document.root else {
            content = .notJSON
            return
        }
        if input.isExpected { content = .notALesson }
        guard root.kind == .object else { return }
        if FileSigns.isCourse(root, in: input.folder) {
            decodeCourse(root)
        } else if FileSigns.isLesson(root) {
            decodeLesson(root)
        }
    }

    private mutating func decodeCourse(_ root: JSONNode) {
        let walker = ShapeWalker(root, as: .course)
        guard
            var course: Course = root.decoded(without: walker.unusable, reusing: walker.markup.text)
        else { return }
        let damage = Damage(walker)
        damage.mark(&course.final, at: root["final"])
        for id in course.checkpoints.keys {
            damage.mark(&course.checkpoints[id, default: []], at: root["checkpoints"][id])
        }
        self.course = course
        content = .course
        shape = walker
    }

    private mutating func decodeLesson(_ root: JSONNode) {
        let walker = ShapeWalker(root, as: .lesson)
        guard
            var lesson: Lesson = root.decoded(without: walker.unusable, reusing: walker.markup.text)
        else { return }
        let damage = Damage(walker)
        damage.mark(&lesson.quiz, at: root["quiz"])
        for index in lesson.practice.indices {
            lesson.practice[index].isDamaged = damage.touches(root["practice"][index])
        }
        lesson.exercise?.isDamaged = damage.touches(root["exercise"])
        self.lesson = lesson
        content = .lesson
        shape = walker
    }
}

/// The values that hold a fault which puts a score in doubt.
private struct Damage {
    private var nodes: Set<Int> = []

    init(_ walker: ShapeWalker) {
        for fault in walker.faults where fault.spoilsScoring {
            fault.node.insertWithAncestors(into: &nodes)
        }
    }

    func touches(_ node: JSONNode) -> Bool { nodes.contains(node.index) }

    func mark(_ questions: inout [Question], at node: JSONNode) {
        for index in questions.indices where touches(node[index]) {
            questions[index].isDamaged = true
        }
    }
}
