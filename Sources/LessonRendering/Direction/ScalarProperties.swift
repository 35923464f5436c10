import LessonSyntax

/// A scalar's part in the bidirectional algorithm. The generated table holds the raw values.
package enum BidiClass: UInt8, Sendable {
    case left, right, arabicLetter
    case europeanNumber, europeanSeparator, europeanTerminator, arabicNumber, commonSeparator
    case nonspacingMark, boundaryNeutral
    case paragraphSeparator, segmentSeparator, whiteSpace, otherNeutral
    case leftEmbedding, leftOverride, rightEmbedding, rightOverride, popFormat
    case leftIsolate, rightIsolate, firstStrongIsolate, popIsolate

    var isLetter: Bool { self == .left || self == .right || self == .arabicLetter }

    var opensIsolate: Bool {
        self == .leftIsolate || self == .rightIsolate || self == .firstStrongIsolate
    }

    var opensEmbedding: Bool {
        (Self.leftEmbedding.rawValue...Self.rightOverride.rawValue).contains(rawValue)
    }

    /// Has no place of its own in the order.
    var isRemoved: Bool { opensEmbedding || self == .popFormat || self == .boundaryNeutral }

    /// The class that an override forces on what follows it.
    var forcedClass: BidiClass? {
        switch self {
        case .leftOverride: .left
        case .rightOverride: .right
        default: nil
        }
    }
}

/// The sides on which a letter joins its neighbours. The generated table holds the raw values.
enum JoiningType: UInt8 {
    case none, right, left, dual, causing, transparent

    var joinsNext: Bool { self == .left || self == .dual || self == .causing }
    var joinsPrevious: Bool { self == .right || self == .dual || self == .causing }
}

/// A generated table: rows of hexadecimal numbers with colons between, sorted by their first.
struct ScalarTable: Sendable {
    private var numbers: [UInt32] = [0]
    private let columns: Int

    init(_ text: StaticString, columns: Int = 2) {
        self.columns = columns
        for byte in text.description.utf8 {
            if let digit = byte.hexValue {
                numbers[numbers.count - 1] = numbers[numbers.count - 1] << 4 | digit
            } else {
                numbers.append(0)
            }
        }
    }

    /// The last row that starts at or before the scalar.
    func row(upTo scalar: Unicode.Scalar) -> ArraySlice<UInt32> {
        let next = (1..<numbers.count / columns).firstPassing {
            numbers[$0 * columns] > scalar.value
        }
        return numbers[(next - 1) * columns..<next * columns]
    }

    /// An entry of the scalar's own row. The table has 0 where there is none.
    subscript(scalar: Unicode.Scalar, column: Int = 1) -> Unicode.Scalar? {
        let row = row(upTo: scalar)
        guard row.first == scalar.value else { return nil }
        let entry = row[row.startIndex + column]
        return entry == 0 ? nil : Unicode.Scalar(entry)
    }
}

extension Unicode.Scalar {
    private static let bidiClasses: ScalarTable = .init(bidiClassTable)
    private static let joiningTypes: ScalarTable = .init(joiningTypeTable)
    private static let brackets: ScalarTable = .init(bracketTable)
    private static let mirrors: ScalarTable = .init(mirrorTable)

    var bidiClass: BidiClass {
        Self.bidiClasses.row(upTo: self).last.flatMap { BidiClass(rawValue: UInt8($0)) } ?? .left
    }

    var joiningType: JoiningType {
        Self.joiningTypes.row(upTo: self).last.flatMap { JoiningType(rawValue: UInt8($0)) } ?? .none
    }

    var closingBracket: Unicode.Scalar? { Self.brackets[self] }
    var mirrored: Unicode.Scalar { Self.mirrors[self] ?? self }
}

extension StringProtocol {
    package var hasRightToLeftText: Bool {
        unicodeScalars.contains { scalar in
            // What comes before Hebrew, or from Devanagari to the presentation forms, needs no
            // lookup.
            guard scalar.value >= 0x590, !(0x900..<0xFB00).contains(scalar.value) else {
                return false
            }
            return scalar.bidiClass == .right || scalar.bidiClass == .arabicLetter
        }
    }
}
