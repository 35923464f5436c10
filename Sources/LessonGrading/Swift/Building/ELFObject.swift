import LessonSyntax

/// A 64-bit object file. It was made from untrusted code, so no offset in it is believed.
struct ELFObject {
    let bytes: [UInt8]

    private static let sectionHeaderSize: Int = 64

    /// The `-l` flags that it asks for. Reading them here saves starting the compiler again.
    var libraries: [String] {
        let entries = content(ofSectionsNamed: ".swift1_autolink_entries").split(separator: 0)
        return entries.filter(Self.isLibraryFlag).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The names of all that it defines or uses, in one text.
    var symbolNames: String { String(decoding: content(ofSectionsNamed: ".strtab"), as: UTF8.self) }

    private static func isLibraryFlag(_ entry: ArraySlice<UInt8>) -> Bool {
        entry.starts(with: "-l".utf8)
            && entry.dropFirst(2).allSatisfy { $0.isAlphanumeric || $0.isOne(of: "_+") }
    }

    private func content(ofSectionsNamed name: String) -> [UInt8] {
        let table = number(at: 40, size: 8)
        let sectionCount = number(at: 60, size: 2)
        let indexOfNames = number(at: 62, size: 2)
        let names = content(ofSectionAt: table + indexOfNames * Self.sectionHeaderSize)
        let headers = (0..<sectionCount).map { table + $0 * Self.sectionHeaderSize }
        let matching = headers.filter { header in
            names.dropFirst(number(at: header, size: 4)).starts(with: name.utf8)
        }
        return matching.flatMap(content(ofSectionAt:))
    }

    private func content(ofSectionAt header: Int) -> ArraySlice<UInt8> {
        let start = number(at: header + 24, size: 8)
        let size = number(at: header + 32, size: 8)
        return bytes.dropFirst(start).prefix(size)
    }

    /// It is 0 past the end of the file, and never so large that a sum could overflow.
    private func number(at offset: Int, size: Int) -> Int {
        Int(Int32(clamping: bytes.dropFirst(offset).prefix(size).littleEndianValue))
    }
}
