# shellcheck shell=bash
# Bash completion for biotope, biotope-view and biotope-inspect.
# It asks the programs for their commands, options, worlds and parameters, so it lists none itself.

# The indented lines under a heading of standard input.
_biotope_section() {
    sed -n "/^$1/,/^\$/{/^  /p;}"
}

_biotope_names() {
    _biotope_section "$1" | sed -n 's/^  \([^ ][^ ]*\).*/\1/p'
}

# The words of a list that ends a line: "a, b or c (the default)", or "one of a, b, c".
_biotope_choices() {
    sed -e 's/ ([^)]*)//g' -e 's/;.*//' -e 's/.*: //' -e 's/^ *//' -e 's/ *$//' \
        -e 's/^one of \(.*\),/\1 or/' |
        grep -E '^([a-z0-9-]+, )*[a-z0-9-]+ or [a-z0-9-]+$' | sed -e 's/,//g' -e 's/ or / /' | tr ' ' '\n'
}

_biotope_worlds() {
    "$simulator" worlds 2> /dev/null | cut -d ' ' -f 1
}

# What `biotope worlds` says of the first world that the line names, itself or through a file.
_biotope_world() {
    local word worlds
    worlds=$'\n'$(_biotope_worlds)$'\n'
    for word in "${words[@]:1}"; do
        word=${word/#\~\//$HOME/}
        if [[ -f $word && $word == *.biotope ]]; then
            word=$("$simulator" info --json -- "$word" 2> /dev/null |
                sed -n 's/.*"world": *"\([a-z]*\)".*/\1/p' | head -n 1)
        elif [[ -f $word && $word == *.xml ]]; then
            word=$(LC_ALL=C sed -n "/.* world=[\"']\([a-z]*\).*/{s//\1/p;q;}" < "$word")
        fi
        if [[ $worlds == *$'\n'"$word"$'\n'* ]]; then
            "$simulator" worlds "$word"
            return
        fi
    done
}

# Offers those lines of standard input that start with the word at the cursor.
_biotope_offer() {
    local line
    while IFS= read -r line; do
        [[ -n $line && $line == "$current"* ]] && COMPREPLY+=("$line")
    done
}

# Folders, and the files that fit a pattern; if there are none, any file.
_biotope_offer_files() {
    local file
    compopt -o filenames -o default 2> /dev/null
    while IFS= read -r file; do
        [[ -d ${file/#\~\//$HOME/} || $file =~ $1 ]] && COMPREPLY+=("$file")
    done < <(compgen -f -- "$current")
}

_biotope_offer_setting() {
    if [[ $current == *=* ]]; then
        local name=${current%%=*}
        current=${current#*=}
        _biotope_offer < <(_biotope_world | _biotope_section Parameters |
            awk -v name="$name" 'found { print; exit } /^  [^ ]/ && $1 == name { found = 1 }' |
            _biotope_choices)
    else
        compopt -o nospace 2> /dev/null
        _biotope_offer < <(_biotope_world | _biotope_names Parameters | sed 's/$/=/')
    fi
}

# By what the help calls an operand or an option's value.
_biotope_offer_kind() {
    case $1 in
        WORLD | NAME) _biotope_offer < <(_biotope_worlds) ;;
        SOURCE) _biotope_offer_kind WORLD && _biotope_offer_files '\.(xml|sim|gen|cam)$' ;;
        RUN | NEW) _biotope_offer_files '\.biotope$' ;;
        CREATURE*) _biotope_offer_files '\.(xml|cam|gen)$' ;;
        DIR) _biotope_offer_files '^$' ;;
        SERIES) _biotope_offer < <(echo alive births deaths mutations | tr ' ' '\n' &&
            _biotope_world | _biotope_names Series) ;;
        ACTION*) _biotope_offer < <(_biotope_world | _biotope_names Actions) ;;
        FILE* | PATH | *.csv | A) _biotope_offer_files . ;;
    esac
    return 0
}

# Takes the option's line of help.
_biotope_offer_value() {
    local name kind text
    read -r name kind text <<< "${1#*--}"
    if [[ $name == set || $name == vary ]]; then
        _biotope_offer_setting
    elif [[ $kind == ID=CREATURE && $current == *=* ]]; then
        current=${current#*=}
        _biotope_offer_kind CREATURE
    else
        _biotope_offer < <(_biotope_choices <<< "$text")
        [[ $kind == NAME ]] || _biotope_offer_kind "$kind"
    fi
}

_biotope() {
    local words current previous program=${1/#\~\//$HOME/} simulator help option kind
    simulator=${program%biotope*}biotope
    COMPREPLY=()
    local line=${COMP_LINE:0:COMP_POINT}
    # Inside an open quote, spaces belong to the word.
    [[ -n ${2-} && $line == *[\"\']"$2" ]] && line=${line%?"$2"}${2// /\\ }
    # Not COMP_WORDS, which is split at = too. The mark keeps an empty last word.
    # shellcheck disable=SC2162
    IFS=$' \t\n' read -a words <<< "$line."
    current=${words[${#words[@]} - 1]%.}
    unset 'words[${#words[@]} - 1]'
    words=("${words[@]//[\"\']/}") current=${current#[\"\']}
    previous=${words[${#words[@]} - 1]}

    if [[ $program != "$simulator" ]]; then
        help=$("$program" --help 2> /dev/null)
    elif [[ ${#words[@]} == 1 || ${words[1]} == help ]]; then
        _biotope_offer < <("$program" --help 2> /dev/null | _biotope_names Commands)
        [[ $current == -* ]] && _biotope_offer <<< $'--help\n--version'
        return 0
    else
        help=$("$program" help "${words[1]}" 2> /dev/null)
    fi

    if [[ $current == --*=* ]]; then
        previous=${current%%=*} current=${current#*=}
    fi
    # A long option has its text on the next line, which is joined to it here.
    option=$(_biotope_section Options <<< "$help" | awk -v given="$previous" '
        /^(  -|      --)/ { found = $1 == given || $1 == given "," || (/^  -/ && $2 == given) }
        found { printf "%s ", $0 }')
    if [[ $option =~ ^\ *(-.,\ )?--[^\ ]+\ [^\ ] ]]; then
        _biotope_offer_value "$option"
    elif [[ $current == -* ]]; then
        _biotope_offer < <(_biotope_section Options <<< "$help" |
            sed -n 's/^  [ -]...\(--[a-z0-9-]*\).*/\1/p')
    else
        # The first word of each form of usage.
        while read -r kind; do
            _biotope_offer_kind "$kind"
        done < <(sed -n -e '/^$/q' -e 's/^.* biotope[a-z -]*\[\{0,1\}\([A-Z]*\).*/\1/p' <<< "$help" | sort -u)
    fi
    return 0
}

complete -F _biotope biotope biotope-view biotope-inspect
