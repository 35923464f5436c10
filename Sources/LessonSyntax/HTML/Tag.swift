/// The name of an HTML element.
@usableFromInline package enum Tag: String, CaseIterable, Sendable {
    case a, abbr, address, area, article, aside, audio, b, base, bdi, bdo, big, blockquote, body, br, button, canvas
    case caption, center, cite, code, col, colgroup, data, datalist, dd, del, details, dfn, dialog, div, dl, dt, em
    case embed, fieldset, figcaption, figure, font, footer, form, frame, frameset, h1, h2, h3, h4, h5, h6, head, header
    case hgroup, hr, html, i, iframe, img, input, ins, kbd, label, legend, li, link, main, map, mark, math, menu, meta
    case meter, nav, noscript, object, ol, optgroup, option, output, p, picture, pre, progress, q, rp, rt, ruby, s, samp
    case script, section, select, small, source, span, strike, strong, style, sub, summary, sup, svg, table, tbody, td
    case template, textarea, tfoot, th, thead, time, title, tr, track, tt, u, ul, `var`, video, wbr
    /// A custom element, a part of an SVG picture, or no element at all.
    case unknown = ""

    /// Tags by the hash of their name, with open addressing.
    private static let byHash: [(hash: UInt64, tag: Tag)] = {
        var table: [(hash: UInt64, tag: Tag)] = Array(repeating: (0, .unknown), count: 1024)
        for tag in allCases where tag != .unknown {
            var hash: StableHash = StableHash()
            for byte in tag.rawValue.utf8 { hash.add(byte) }
            var slot: Int = Int(hash.value & 1023)
            while table[slot].hash != 0 { slot = (slot + 1) & 1023 }
            table[slot] = (hash.value, tag)
        }
        return table
    }()

    /// The tag whose lowercase name has this hash.
    init(hash: UInt64) {
        let table: [(hash: UInt64, tag: Tag)] = Self.byHash
        var slot: Int = Int(hash & 1023)
        while table[slot].hash != hash, table[slot].hash != 0 { slot = (slot + 1) & 1023 }
        self = table[slot].tag
    }

    /// Has no content and no end tag.
    package var isVoid: Bool {
        switch self {
        case .area, .base, .br, .col, .embed, .frame, .hr, .img, .input, .link, .meta, .source, .track, .wbr: true
        default: false
        }
    }

    /// Starts on a line of its own, and ends an open paragraph.
    package var isBlock: Bool {
        switch self {
        case .address, .article, .aside, .blockquote, .center, .dd, .details, .dialog, .div, .dl, .dt, .fieldset,
            .figcaption, .figure, .footer, .form, .h1, .h2, .h3, .h4, .h5, .h6, .header, .hgroup, .hr, .li, .main,
            .menu,
            .nav, .ol, .p, .pre, .section, .summary, .table, .ul:
            true
        default: false
        }
    }

    /// May be left without its end tag.
    var endsImplicitly: Bool {
        switch self {
        case .p, .li, .dt, .dd, .tr, .td, .th, .thead, .tbody, .tfoot, .caption, .colgroup, .option, .optgroup, .rt,
            .rp,
            .html, .head, .body:
            true
        default: false
        }
    }

    /// Holds nothing that a reader sees as text.
    package var isUnseen: Bool {
        switch self {
        case .script, .style, .template, .head, .title, .button, .iframe, .select, .datalist, .svg: true
        default: false
        }
    }

    package var headingLevel: Int? {
        switch self {
        case .h1: 1
        case .h2: 2
        case .h3: 3
        case .h4: 4
        case .h5: 5
        case .h6: 6
        default: nil
        }
    }

    /// Whether starting `next` ends this element.
    func isEnded(by next: Tag) -> Bool {
        switch self {
        case .p: next.isBlock || Tag.td.isEnded(by: next)
        case .li: next == .li
        case .dt, .dd: next == .dt || next == .dd
        case .td, .th, .caption, .colgroup: next == .td || next == .th || Tag.tr.isEnded(by: next)
        case .tr: next == .tr || Tag.tbody.isEnded(by: next)
        case .thead, .tbody, .tfoot: next == .tbody || next == .tfoot || next == .thead
        case .option: next == .option || next == .optgroup
        case .rt, .rp: next == .rt || next == .rp
        case .head: next == .body
        default: false
        }
    }
}
