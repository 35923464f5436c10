import LessonModel
import LessonSyntax
import LessonWorkspace

/// What must be the same in every translation of a file: its keys, its code and its links.
struct Facets {
    let keys: [Key]
    let code: [Code]
    let links: [Link]

    /// An address, and the page that it means in any language.
    struct Link {
        let address: String
        let page: String
        let place: Place
    }

    init(_ file: LintFile, links: [(address: String, place: Place)]) {
        keys = Key.all(in: file)
        code = Code.all(in: file)
        self.links = links.map {
            Link(address: $0.address, page: Self.page(at: $0.address), place: $0.place)
        }
    }

    private static func page(at address: String) -> String {
        // A draft's headings are translated, and its anchors with them.
        if address.includes(".md#"), !address.includes(":") {
            return Self.page(at: String(address.prefix { $0 != "#" }))
        }
        let page = SiteLink.withoutLanguage(address)
        return page.utf8.last == UInt8(ascii: "/") ? String(page.dropLast()) : page
    }

    /// Equal for two files that no translation rule could tell apart.
    var digest: UInt64 {
        var hash = StableHash(of: links.map(\.page).sorted())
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
