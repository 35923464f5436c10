import LessonSyntax

extension Rule {
    static let scriptInMarkup: Rule = .init(
        name: "script-in-markup",
        severity: .error,
        summary: "There is a script, an embedded page, an event handler or a `javascript:` link.",
        reason: """
            A site puts the HTML into its page as it is, so this runs in every learner's browser.
            """,
        examples: [
            .html(
                bad: "<p ▸onclick='go()'>Go</p>▸<script>go()</script>",
                good: "<p>Go</p><code>&lt;script></code>"),
            .html(
                bad: "<a href='▸java&#9;script:go()'>Go</a>",
                good: "<a href='https://swift.org'>Go</a>"),
        ],
        check: .file { file, findings in
            for markup in file.richMarkup {
                findScripts(in: markup, findings: &findings)
            }
            for link in file.root?["further"].values ?? [] {
                guard let address = link["url"].string, WebAddress.runsScript(address) else {
                    continue
                }
                findings.add("this address runs a script", help: "Link to a page.", at: link["url"])
            }
        })
}

private func findScripts(in markup: Markup, findings: inout Findings) {
    let help = "Remove it. To show markup as text, write its < as &lt;."
    let runners = markup.html.elements {
        $0 == .script || $0 == .iframe || $0 == .object || $0 == .embed
    }
    for element in runners {
        findings.add(
            "<\(element.name)> can run code in the learner's browser",
            help: help,
            at: markup.place(element.range))
    }
    for attribute in markup.html.elementsThatMayRunScript.flatMap(\.attributes) {
        // The shortest handlers, such as `oncut`, have five letters.
        let isHandler = attribute.name.hasPrefix("on") && attribute.name.count >= 5
        // By its end, so that `xlink:href` and `formaction` count too.
        let isAddress = ["href", "src", "action"].contains(where: attribute.name.hasSuffix)
        if isHandler {
            findings.add(
                "`\(attribute.name.abridged())` is an event handler",
                help: help,
                at: markup.place(attribute.nameRange))
        } else if isAddress, WebAddress.runsScript(attribute.value) {
            findings.add(
                "this address runs a script",
                help: "Link to a page.",
                at: markup.place(attribute.valueRange))
        }
    }
}
