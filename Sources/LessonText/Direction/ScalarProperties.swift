import LessonSyntax

package enum BidiClass: UInt8, Sendable {
    case left, right, arabicLetter, europeanNumber, europeanSeparator, europeanTerminator, arabicNumber,
        commonSeparator, nonspacingMark
    case boundaryNeutral, paragraphSeparator, segmentSeparator, whiteSpace, otherNeutral
    case leftEmbedding, leftOverride, rightEmbedding, rightOverride, popFormat, leftIsolate, rightIsolate,
        firstStrongIsolate, popIsolate

    var opensIsolate: Bool { self == .leftIsolate || self == .rightIsolate || self == .firstStrongIsolate }
    /// Has no place of its own in the order.
    var isRemoved: Bool {
        self == .boundaryNeutral || (Self.leftEmbedding.rawValue...Self.popFormat.rawValue).contains(rawValue)
    }
}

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
        for byte in Bytes(start: text.utf8Start, count: text.utf8CodeUnitCount) {
            if let digit = byte.hexValue {
                numbers[numbers.count - 1] = numbers[numbers.count - 1] << 4 | digit
            } else {
                numbers.append(0)
            }
        }
    }

    /// The last row that starts at or before the scalar.
    func row(upTo scalar: Unicode.Scalar) -> ArraySlice<UInt32> {
        var (low, high): (Int, Int) = (0, numbers.count / columns)
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if numbers[middle * columns] <= scalar.value { low = middle } else { high = middle }
        }
        return numbers[low * columns..<(low + 1) * columns]
    }

    subscript(scalar: Unicode.Scalar, column: Int = 1) -> Unicode.Scalar? {
        let row: ArraySlice<UInt32> = row(upTo: scalar)
        return row.first == scalar.value && row[row.startIndex + column] != 0
            ? Unicode.Scalar(row[row.startIndex + column]) : nil
    }
}

extension Unicode.Scalar {
    private static let bidiClasses: ScalarTable = ScalarTable(bidiClassTable)
    private static let joiningTypes: ScalarTable = ScalarTable(joiningTypeTable)
    private static let brackets: ScalarTable = ScalarTable(bracketTable)
    private static let mirrors: ScalarTable = ScalarTable(mirrorTable)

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
        unicodeScalars.contains {
            $0.value >= 0x590 && !(0x900..<0xFB00).contains($0.value) && [.right, .arabicLetter].contains($0.bidiClass)
        }
    }
}
