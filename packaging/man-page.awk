# Turns the output of --help into a man page. Takes the variables page, version and date.

function escaped(text,    out, i, c) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        out = out (c == "\\" ? "\\e" : c == "-" ? "\\-" : c == "'" ? "\\(aq" : \
                   c == "`" ? "\\(ga" : c == "~" ? "\\(ti" : c == "^" ? "\\(ha" : c)
    }
    return out ~ /^\./ ? "\\&" out : out
}

function trimmed(text) {
    sub(/^ +/, "", text)
    return text
}

function add(line) { body = body line "\n" }

function add_synopsis(line,    name) {
    name = page == "biotope" || line ~ /^biotope-/ ? page : "biotope " substr(page, 9)
    synopsis = synopsis ".SY \"" escaped(name) "\"\n" escaped(substr(line, length(name) + 2)) "\n.YS\n"
}

function add_option(line,    gap, head, value) {
    gap = index(line, "  ")
    head = gap ? substr(line, 1, gap - 1) : line
    if (match(head, /--[^ ]+ /)) {
        value = substr(head, RSTART + RLENGTH)
        head = substr(head, 1, RSTART + RLENGTH - 2)
    }
    add(".TP\n\\fB" escaped(head) "\\fR" (value != "" ? " \\fI" escaped(value) "\\fR" : ""))
    if (gap) add(escaped(trimmed(substr(line, gap))))
}

NR == 1 { part = "usage"; sub(/^Usage:/, "") }
$0 == "" { part = summary == "" ? "summary" : "details"; starts_paragraph = 1; next }
$0 == "Options:" || $0 == "Commands:" || $0 == "Examples:" {
    part = $0
    if (part != "Examples:") add(".SH " toupper(substr(part, 1, length(part) - 1)))
    next
}

part == "usage" { add_synopsis(trimmed($0)) }
part == "summary" { summary = $0; sub(/\.$/, "", summary) }
part == "details" {
    details = details (starts_paragraph ? ".PP\n" : "") escaped($0) "\n"
    starts_paragraph = 0
}
part == "Options:" && /^(  -|      --)/ { add_option(trimmed($0)); next }
part == "Options:" { add(escaped(trimmed($0))) }
part == "Commands:" { add(".TP\n.BR biotope\\-" escaped($1) " (1)"); $1 = ""; add(escaped(trimmed($0))) }
part == "Examples:" { examples = examples escaped(trimmed($0)) "\n" }

END {
    printf ".nr HY 0\n.TH %s 1 \"%s\" \"Biotope %s\" \"Biotope Manual\"\n.nh\n.ad l\n", toupper(page), date, version
    printf ".SH NAME\n%s \\- %s\n", escaped(page), escaped(tolower(substr(summary, 1, 1)) substr(summary, 2))
    printf ".SH SYNOPSIS\n%s", synopsis
    printf ".SH DESCRIPTION\n%s.\n%s%s", escaped(summary), details, body
    if (examples != "") printf ".SH EXAMPLES\n.EX\n%s.EE\n", examples
    if (synopsis ~ /^\.SY "biotope /) print ".SH SEE ALSO\n.BR biotope (1)"
}
