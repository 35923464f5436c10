/// The name of an HTML element.
@usableFromInline package enum Tag: String, CaseIterable, Sendable {
    case a, abbr, address, area, article, aside, audio, b, base, bdi, bdo, big, blockquote, body
    case br, button, canvas, caption, center, cite, code, col, colgroup, data, datalist, dd, del
    case details, dfn, dialog, div, dl, dt, em, embed, fieldset, figcaption, figure, font
    case footer, form, frame, frameset, h1, h2, h3, h4, h5, h6, head, header, hgroup, hr, html
    case i, iframe, img, input, ins, kbd, label, legend, li, link, main, map, mark, math, menu
    case meta, meter, nav, noscript, object, ol, optgroup, option, output, p, picture, pre
    case progress, q, rp, rt, ruby, s, samp, script, section, select, small, source, span
    case strike, strong, style, sub, summary, sup, svg, table, tbody, td, template, textarea
    case tfoot, th, thead, time, title, tr, track, tt, u, ul, `var`, video, wbr
    /// A custom element, a part of an SVG picture, or no element at all.
    case unknown = ""

    /// A power of two, and roomy enough that most searches end at their first slot.
    private static var slotCount: Int { 1024 }

    /// Tags by the hash of their name, which a `Dictionary` would hash again. 0 marks a free slot.
    private static let byHash: [(hash: UInt64, tag: Tag)] = {
        var table = Array(repeating: (hash: UInt64(0), tag: Tag.unknown), count: slotCount)
        for tag in allCases where tag != .unknown {
            var hash = StableHash()
            for byte in tag.rawValue.utf8 { hash.add(byte) }
            table[slot(for: hash.value, in: table)] = (hash.value, tag)
        }
        return table
    }()

    /// The slot that holds `hash`, or the free one where it belongs.
    @inline(__always)
    private static func slot(for hash: UInt64, in table: [(hash: UInt64, tag: Tag)]) -> Int {
        let mask = slotCount - 1
        var slot = Int(truncatingIfNeeded: hash) & mask
        while table[slot].hash != hash, table[slot].hash != 0 { slot = (slot + 1) & mask }
        return slot
    }

    /// The tag whose lowercase name has this hash.
    init(hash: UInt64) {
        let table = Self.byHash
        self = table[Self.slot(for: hash, in: table)].tag
    }

    /// Has no content and no end tag.
    package var isVoid: Bool {
        switch self {
        case .area, .base, .br, .col, .embed, .frame, .hr, .img, .input, .link, .meta, .source,
            .track, .wbr:
            true
        default: false
        }
    }

    /// Starts on a line of its own, and ends an open paragraph.
    package var isBlock: Bool {
        switch self {
        case .p, .pre, .blockquote, .address, .hr, .table: true
        case .h1, .h2, .h3, .h4, .h5, .h6, .hgroup: true
        case .ul, .ol, .menu, .li, .dl, .dt, .dd: true
        case .article, .aside, .footer, .header, .main, .nav, .section: true
        case .div, .center, .figure, .figcaption: true
        case .details, .summary, .dialog, .form, .fieldset: true
        default: false
        }
    }

    /// May be left without its end tag.
    var endsImplicitly: Bool {
        switch self {
        case .p, .li, .dt, .dd: true
        case .tr, .td, .th, .thead, .tbody, .tfoot, .caption, .colgroup: true
        case .option, .optgroup, .rt, .rp: true
        case .html, .head, .body: true
        default: false
        }
    }

    /// Holds nothing that a reader sees as text.
    package var isUnseen: Bool {
        switch self {
        case .script, .style, .template, .head, .title, .button, .iframe, .select, .datalist, .svg:
            true
        default: false
        }
    }

    /// Shows or plays another file.
    package var isMedia: Bool {
        switch self {
        case .img, .audio, .video, .iframe, .object, .embed: true
        default: false
        }
    }

    /// Holds rows of a table.
    var isRowGroup: Bool { self == .thead || self == .tbody || self == .tfoot }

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
        case .tr: next == .tr || next.isRowGroup
        case .thead, .tbody, .tfoot: next.isRowGroup
        case .option: next == .option || next == .optgroup
        case .rt, .rp: next == .rt || next == .rp
        case .head: next == .body
        default: false
        }
    }
}
