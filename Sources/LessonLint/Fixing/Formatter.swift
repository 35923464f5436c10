import LessonLoading
import LessonSyntax

extension JSONValue {
    /// The same value with its keys in the order of the shape table. Ids follow the list that names them, and
    /// whatever is left is sorted, so the result does not depend on the order that the file had.
    package func laidOut(as shape: Shape, ids: [String] = []) -> JSONValue {
        switch (self, shape) {
        case (.array(let elements), .list(let element)): return .array(elements.map { $0.laidOut(as: element) })
        case (.array(let elements), _): return .array(elements.map { $0.laidOut(as: .anything) })
        case (.object, .exercise):
            return laidOut(
                as: .object(
                    ObjectShape.exercises.first { $0.kind.rawValue == self["kind"]?.string }?.shape ?? .anyExercise))
        case (.object(let members), _):
            var (fields, element): ([ObjectShape.Field], Shape) = ([], .anything)
            if case .object(let object) = shape { fields = object.fields }
            if case .map(let value) = shape { element = value }
            let ranks: [String: Int] = Dictionary(zip(fields.isEmpty ? ids : fields.map(\.name), 0...)) { first, _ in
                first
            }
            let listed: [String] =
                fields.isEmpty ? [] : ["items", "options", "checks", "sections"].flatMap { self[$0]?.listedIDs ?? [] }
            return .object(
                members.sorted { (ranks[$0.key] ?? .max, $0.key) < (ranks[$1.key] ?? .max, $1.key) }.map { member in
                    Member(
                        member.key,
                        member.value.laidOut(as: fields.first { $0.name == member.key }?.shape ?? element, ids: listed))
                })
        default: return self
        }
    }

    private var listedIDs: [String] {
        guard case .array(let elements) = self else { return [] }
        return elements.compactMap { $0.string ?? $0["id"]?.string }
    }
}

extension LoadedFile {
    /// The file laid out afresh, or `nil` if that would lose or guess something.
    package func formatted(compact: Bool) -> String? {
        let hasDuplicateKey: Bool =
            shape?.faults.contains { if case .duplicateKey = $0.kind { true } else { false } } ?? true
        guard let root = document.root, document.faults.isEmpty, draft?.faults.isEmpty != false, !hasDuplicateKey else {
            return nil
        }
        let value: JSONValue = JSONValue(root).laidOut(as: .object(course == nil ? .lesson : .course))
        return (compact ? value.compact : value.indented) + "\n"
    }
}
