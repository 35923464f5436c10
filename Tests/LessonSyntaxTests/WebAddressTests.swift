import LessonSyntax
import Testing

/// Only text is read here: nothing is looked up or requested.
@Suite struct WebAddressTests {
    @Test(arguments: [
        (" HTTPS://A.Example ", "https://a.example/"),
        ("http://a.example:80?q#top#more", "http://a.example/?q"),
        ("https://a.example:/x/", "https://a.example/x/"),
        ("https://a.example:8443/x?", "https://a.example:8443/x?"),
        ("https://me:p@ss@a.example/", "https://a.example/"),
        ("https://a.example\\@b.example", "https://a.example/@b.example"),
        ("https://a.example/?q=a\\b", "https://a.example/?q=a%5Cb"),
        ("https://a.example/ض b%2F%zz", "https://a.example/%D8%B6%20b%2F%zz"),
        ("https://a.example/a//[b]%20?c[]=d+e&f", "https://a.example/a//%5Bb%5D%20?c%5B%5D=d+e&f"),
        ("https://a.example/a/../b;c//", "https://a.example/a/../b;c//"),
        ("http://[2001:DB8::1]:81/[a]%20", "http://[2001:db8::1]:81/%5Ba%5D%20"),
        ("https://a_b.example/", "https://a_b.example/"),
        ("https://مثال.example/", "https://مثال.example/"),
        ("https://xn--mgbh0fb.example/", "https://xn--mgbh0fb.example/"),
    ])
    func reads(text: String, as address: String) {
        #expect(WebAddress(text)?.description == address)
    }

    @Test(arguments: [
        "", "/page", "//a.example", "a.example", "ftp://a.example", "https:a.example", "https://",
        "https:///page", "https://a.example:65536", "https://a.example:http",
        "https://a.example:99999999999999999999",
    ])
    func refuses(text: String) {
        #expect(WebAddress(text) == nil)
    }

    @Test(arguments: [
        ("d", "https://a.example/b%20/d"),
        ("../d e", "https://a.example/d%20e"),
        ("./", "https://a.example/b%20/"),
        ("/d?e=f:g", "https://a.example/d?e=f:g"),
        ("?r", "https://a.example/b%20/c?r"),
        ("#part", "https://a.example/b%20/c?q"),
        ("//b.example", "https://b.example/"),
        ("http://b.example:81/d", "http://b.example:81/d"),
        ("file:///d", nil),
    ])
    func resolves(reference: String, to address: String?) throws {
        let base = try #require(WebAddress("https://a.example/b%20/c?q"))
        #expect(base.resolving(reference)?.description == address)
    }
}
