/// What a piece of code is written in. Dialects that are read alike are one case.
package enum CodeLanguage: String, Sendable, Hashable, CaseIterable {
    case swift, python, sql
    case c, rust, javascript, php, dart
    case ruby, perl, r, julia, elixir, nim, coffeescript, lua
    case haskell, ml, lisp, erlang, matlab, tex
    case ada, pascal, basic, fortran, assembly, spreadsheet
    case shell, powershell, batch, dockerfile, make, cmake
    case html, xml, css, scss, yaml, toml, ini, configuration, terraform, graphql, regex, http, diff
    case markdown, text
    /// A drawing or a formula, whose labels are words.
    case diagram
    /// One whose name is not known.
    case other

    private static let byName: [String: CodeLanguage] = Dictionary(
        uniqueKeysWithValues: allCases.flatMap { language in
            "\(language.rawValue) \(language.otherNames)".split(separator: " ").map {
                (String($0), language)
            }
        })

    /// From a name as a fence, a `data-lang` or a `language` key has it, in any case.
    package init(named name: String) {
        // The commonest is spared the lookup.
        switch name {
        case "swift": self = .swift
        case "": self = .text
        default: self = Self.byName[name.lowercased()] ?? .other
        }
    }

    /// Whether a line's indent is a part of what the code means.
    package var hasMeaningfulIndents: Bool {
        [.python, .yaml, .haskell, .nim, .coffeescript, .make].contains(self)
    }

    /// What highlighters call it besides, and its dialects.
    private var otherNames: String {
        switch self {
        case .python: "py python3 py3 python2 ipython pycon starlark gdscript"
        case .sql: "sqlite sqlite3 mysql mariadb postgresql postgres pgsql psql plpgsql plsql tsql"
        case .c: "h cpp c++ objc objective-c java kotlin kt scala csharp cs c# go golang zig json"
        case .rust: "rs"
        case .javascript: "js mjs jsx node typescript ts tsx"
        case .ruby: "rb crystal"
        case .perl: "pl"
        case .julia: "jl"
        case .elixir: "ex exs"
        case .coffeescript: "coffee coffee-script"
        case .haskell: "hs elm purescript"
        case .ml: "ocaml sml fsharp f#"
        case .lisp: "common-lisp elisp emacs-lisp scheme racket clojure clj"
        case .erlang: "erl prolog"
        case .matlab: "octave"
        case .tex: "latex"
        case .ada: "vhdl"
        case .pascal: "delphi"
        case .basic: "vb vba vbnet vb.net vbscript"
        case .fortran: "f90"
        case .assembly: "asm nasm x86asm mips riscv"
        case .spreadsheet: "excel dax"
        case .shell:
            "sh bash zsh ksh fish shellscript console shell-session shellsession sh-session terminal git"
        case .powershell: "pwsh ps1"
        case .batch: "bat cmd"
        case .dockerfile: "docker"
        case .make: "makefile"
        case .html: "htm"
        case .xml: "svg"
        case .scss: "less"
        case .yaml: "yml"
        case .ini: "cfg properties"
        case .configuration: "conf dotenv env gitignore nginx"
        case .terraform: "tf hcl"
        case .regex: "regexp"
        case .diff: "patch"
        case .diagram: "mermaid plantuml dot graphviz math katex"
        case .markdown: "md"
        case .text: "txt plain plaintext"
        case .swift, .php, .dart, .r, .nim, .lua, .css, .cmake, .toml, .graphql, .http, .other: ""
        }
    }
}
