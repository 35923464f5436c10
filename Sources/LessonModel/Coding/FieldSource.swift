import LessonSyntax

/// The object that a model is read from: located JSON, or a container of `Codable`'s.
protocol FieldSource {
    /// The number of members, if that is known without listing their keys.
    var knownCount: Int? { get }

    func has(_ name: String) -> Bool
    func member(_ name: String) throws -> FieldMember

    /// `Codable` throws where the member is missing. Located JSON gives a stand-in.
    func value<Value: NodeReadable>(of member: FieldMember, named name: String) throws -> Value

    /// The members that are not among those `taken`.
    func unread(after taken: TakenFields) throws -> [String: JSONValue]
}

/// What stands under a key.
struct FieldMember {
    enum State {
        case missing, null, given
        /// Of the wrong type, which the shape walk has reported.
        case unusable
    }

    let state: State
    /// Among the members of a located object.
    var position: Int?
}

/// The members of an object that have been read.
struct TakenFields {
    /// A bit for each of a located object's first members. It spares an allocation.
    var positions: UInt64 = 0
    /// The keys of the others.
    var names: [String] = []
}
