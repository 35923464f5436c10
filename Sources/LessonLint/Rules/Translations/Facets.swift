import LessonModel
import LessonSyntax
import LessonWorkspace

/// What must be the same in every translation of a file: its keys, its code and its links.
struct Facets {
    let keys: [Key]
    let code: [Code]
    /// Without the step that names a language.
    let links: [(address: String, place: Place)]

    init(_ file: LintFile, links: [(address: String, place: Place)]) {
        keys = Key.all(in: file)
        code = Code.all(in: file)
        self.links = links.map { (SiteLink.withoutLanguage($0.address), $0.place) }
    }

    /// Equal for two files that no translation rule could tell apart.
    var digest: UInt64 {
        var hash = StableHash(of: links.map(\.address).sorted())
        func add(_ keys: [Key]) {
            for key in keys {
                hash.add(part: key.value)
                add(key.dependents)
            }
        }
        add(keys)
        // Multiplying at each step makes the order of the code count.
        return code.reduce(hash.value) { ($0 &* 31) ^ $1.digest }
    }
}
