# Bash completion for cgatlas. It reads the commands and their options from --help.

_cgatlas() {
    local program=$1 current=$2 previous=$3 words
    local typed="${COMP_WORDS[*]:1:COMP_CWORD-1}"
    local commands command
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z -]*[a-z]\)   *[^ ].*/\1/p')

    while read -r command; do
        [[ "$typed " == "$command "* ]] && break
    done <<<"$commands"

    if [[ -z $command ]]; then
        # The next word of every command that begins as typed.
        while read -r command; do
            if [[ $command == "${typed:+$typed }"* ]]; then
                command=${command#"${typed:+$typed }"}
                words+=" ${command%% *}"
            fi
        done <<<"$commands"
        [[ -n $typed ]] || words+=" --help --version"
    else
        local help
        # shellcheck disable=SC2086 # a command's name may be two words
        help=$("$program" $command --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words="--help $(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")"
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            # An option whose help begins "a, b or c" takes those words. Others take files.
            words=$(sed -En "s/^  $previous [A-Z]+ +(([a-z0-9]+, )*[a-z0-9]+,? or [a-z0-9]+).*/\1/p" \
                <<<"$help" | sed 's/,//g; s/ or / /')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _cgatlas cgatlas
