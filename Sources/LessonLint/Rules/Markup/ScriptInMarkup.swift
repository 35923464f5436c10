import LessonSyntax

extension Rule {
    static let scriptInMarkup: Rule = Rule(
        name: "script-in-markup", severity: .error,
        summary: "There is a script, an embedded page, an event handler or a `javascript:` link.",
        reason: "A site puts the HTML into its page as it is, so this runs in every learner's browser.",
        examples: [
            .html(bad: "<p ▸onclick='go()'>Go</p>▸<script>go()</script>", good: "<p>Go</p><code>&lt;script></code>"),
            .html(bad: "<a href='▸java&#9;script:go()'>Go</a>", good: "<a href='https://swift.org'>Go</a>"),
        ],
        check: .file { file, findings in
            let help: String = "Remove it. To show markup as text, write its < as &lt;."
            for markup in file.markup {
                for element in markup.html.elements(where: {
                    $0 == .script || $0 == .iframe || $0 == .object || $0 == .embed
                }) {
                    findings.add(
                        "<\(element.name)> can run code in the learner's browser", help: help,
                        at: markup.place(element.range))
                }
                for attribute in markup.html.elementsThatMayRunScript.flatMap(\.attributes) {
                    if attribute.name.hasPrefix("on"), attribute.name.count > 4 {
                        findings.add(
                            "`\(attribute.name.abridged())` is an event handler", help: help,
                            at: markup.place(attribute.nameRange))
                    } else if ["href", "src", "action"].contains(where: attribute.name.hasSuffix),
                        WebAddress.runsScript(attribute.value)
                    {
                        findings.add(
                            "this address runs a script", help: "Link to a page.",
                            at: markup.place(attribute.valueRange))
                    }
                }
            }
            for link in file.root?["further"].values ?? [] where link["url"].string.map(WebAddress.runsScript) == true {
                findings.add("this address runs a script", help: "Link to a page.", at: link["url"])
            }
        })
}
