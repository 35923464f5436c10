import LessonShape
import LessonSyntax
import LessonWorkspace

extension LoadedFile {
    /// The file laid out afresh, or `nil` if that would lose or guess something.
    package func formatted(compact: Bool) -> String? {
        guard let root = document.root, let shape, document.faults.isEmpty else { return nil }
        if let draft, !draft.faults.isEmpty { return nil }
        for fault in shape.faults {
            if case .duplicateKey = fault.kind { return nil }
        }
        let value = JSONValue(root).laidOut(as: .object(course == nil ? .lesson : .course))
        return (compact ? value.compact : value.indented) + "\n"
    }

    /// The error that best explains why the file cannot be laid out.
    package var obstacleToFormatting: Diagnostic? {
        let errors = Checker().check(self).filter { $0.severity == .error }
        return errors.first(where: \.stopsReading) ?? errors.first
    }
}

extension JSONValue {
    /// The lists whose ids are the keys of an object beside them, as `items` are of `itemText`.
    private static let listsOfIDs: [String] = ["items", "options", "checks", "sections"]

    /// The same value with its keys in the order of the shape table.
    ///
    /// Ids follow the list that names them, and whatever is left is sorted, so the result does not
    /// depend on the order that the file had.
    package func laidOut(as shape: Shape, ids: [String] = []) -> JSONValue {
        if case .array(let elements) = self {
            let element: Shape = if case .list(let element) = shape { element } else { .anything }
            return .array(elements.map { $0.laidOut(as: element) })
        }
        guard case .object(let members) = self else { return self }
        if case .question = shape { return laidOut(as: .object(ObjectShape.question(self))) }
        if case .exercise = shape { return laidOut(as: .object(exerciseShape)) }
        if case .object(let object) = shape, !object.fields.isEmpty {
            return laidOut(members, as: object.fields)
        }
        let value: Shape = if case .map(let value) = shape { value } else { .anything }
        let ordered = Self.ordered(members, by: ids)
        return .object(ordered.map { Member($0.key, $0.value.laidOut(as: value)) })
    }

    private func laidOut(_ members: [Member], as fields: [ObjectShape.Field]) -> JSONValue {
        let ids = Self.listsOfIDs.flatMap { self[$0]?.listedIDs ?? [] }
        let laidOut = Self.ordered(members, by: fields.map(\.name)).map { member in
            let shape = fields.first { $0.name == member.key }?.shape ?? .anything
            return Member(member.key, member.value.laidOut(as: shape, ids: ids))
        }
        return .object(laidOut)
    }

    private static func ordered(_ members: [Member], by keys: [String]) -> [Member] {
        let ranks = keys.firstPlaces
        return members.sorted { (ranks[$0.key] ?? .max, $0.key) < (ranks[$1.key] ?? .max, $1.key) }
    }

    private var exerciseShape: ObjectShape {
        let kind = self["kind"]?.string
        return ObjectShape.exercises.first { $0.kind.rawValue == kind }?.shape ?? .anyExercise
    }

    private var listedIDs: [String] {
        guard case .array(let elements) = self else { return [] }
        return elements.compactMap { $0.string ?? $0["id"]?.string }
    }
}
