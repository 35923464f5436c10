extension WebPage {
    /// The style sheet, a rule to a line as the page has it.
    static let style: String = """

        body { font: 17px/1.65 system-ui, sans-serif; color: #1c1c1e; max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
        h1, h2, h3 { line-height: 1.25; break-after: avoid }
        code, pre { font-family: ui-monospace, Menlo, "DejaVu Sans Mono", monospace; direction: ltr; unicode-bidi: isolate }
        code { font-size: .88em; background: #f2f2f5; border-radius: 4px; padding: .1em .25em }
        .options code, .key li code { white-space: pre-wrap }
        pre, :not(td, th) > code, .further { overflow-wrap: anywhere }
        pre { background: #f2f2f5; padding: .8em; border-radius: 6px; text-align: left; white-space: pre-wrap; line-height: 1.45 }
        pre code { padding: 0 }
        pre, .code-block, aside, figure, tr, .questions > li { break-inside: avoid }
        .summary, figcaption, .code-title { color: #55555c }
        .code-title { font-size: .85em }
        .code-block { margin: 1em 0 }
        .code-head { break-after: avoid; direction: ltr; text-align: left; unicode-bidi: plaintext }
        .code-head + pre { margin-top: .2em; break-before: avoid }
        .lines { white-space: pre-wrap }
        aside, blockquote { margin: 1em 0; padding: .1em 1em; border-inline-start: 4px solid #5a7fd6; background: #f6f8fd }
        .callout-mistake { border-color: #d0533f; background: #fdf6f5 }
        .callout-title { font-weight: bold }
        .callout-title svg { display: none }
        table { border-collapse: collapse }
        th, td { border: 1px solid #ccc; padding: .3em .6em; text-align: start }
        figure { margin: 1.5em 0 }
        svg { max-width: 100%; direction: ltr }
        svg:not([fill]) { fill: none; stroke: currentColor }
        svg text { unicode-bidi: plaintext }
        svg text:not([fill]) { fill: currentColor; stroke: none; font-size: 13px }
        svg .d-box { fill: #f7f7f9; stroke: #b4b4bc }
        svg .d-box-primary { fill: #e7eefc; stroke: #4a6fc6 }
        svg .d-box-accent { fill: #f1eafb; stroke: #8259c4 }
        svg .d-box-success { fill: #e6f5ea; stroke: #35864e }
        svg .d-box-warn { fill: #fdf1df; stroke: #b97814 }
        svg .d-line, svg .d-arrow { fill: none; stroke: #66666e; stroke-width: 1.5 }
        svg .d-arrowhead { fill: #66666e; stroke: none }
        svg .d-dashed { stroke-dasharray: 5 4 }
        svg .d-label-strong { font-weight: bold }
        svg text.d-label-muted { fill: #55555c; font-size: 12px }
        svg text.d-code { font: 12px ui-monospace, Menlo, "DejaVu Sans Mono", monospace }
        .options { list-style: upper-alpha }
        .questions > li { margin-top: 1em }
        ol + .options { margin-top: .8em }
        .line-to-write-on { color: transparent; border-bottom: 1px solid #999; overflow: hidden; white-space: nowrap }
        .key, article { break-before: page }
        @media screen and (max-width: 46rem) { table { display: block; overflow-x: auto } }
        @media print { details::details-content { content-visibility: visible } }
        @media print { body { font-size: 11pt; margin: 0 auto } table:has(tr > :nth-child(7)) { font-size: 9pt; overflow-wrap: anywhere } .further::after { content: " " attr(href) } }

        """
}
