#!/bin/sh
# The beginning and the end of a request, and how the operator hears of it. An answer is a key of
# the menu's words, "system.KEY", so that it is shown in the cabinet's language.

books=/var/lib/reefcade

begin_request() {
    # The menu may be closed at any moment, and the work must not stop halfway for that.
    trap '' PIPE
    exec 9>/run/reefcade-system.lock
    scratch=$(mktemp -d "$books/.request-XXXXXX" 2>/dev/null || mktemp -d)
    chown reefcade: "$scratch"
    has_ended=
    is_paused=
    trap end_request EXIT
    trap exit TERM
}

# say WORD...: one line to the menu.
say() {
    (
        IFS=$(printf '\t')
        printf '%s\n' "$*"
    ) 2>/dev/null || true
}

# conclude done|failed KEY [DETAIL]
conclude() {
    detail=$(printf '%s' "${3:-}" | tr '\t\n' '  ')
    echo "$1: $2 $detail" >&2
    has_ended=yes
    if [ -z "$is_paused" ]; then
        say "$1" "$2" "$detail"
        return
    fi
    remember "$1" "$2" "$detail"
    say "$1" "$2" "$detail" >&8
    if [ "$1" = failed ]; then sleep 15; else sleep 5; fi
}

# remember done|failed KEY DETAIL: for the menu to show until the next boot.
remember() {
    say "$@" >/run/reefcade-system.outcome
}

finish() {
    conclude 'done' "$@"
    exit 0
}

refuse() {
    conclude failed "$@"
    exit 1
}

# attempt KEY COMMAND...: if the command fails, so does the request, with its last words.
attempt() {
    failure=$1
    shift
    said=$("$@" 2>&1 </dev/null) && return
    echo "$said" >&2
    refuse "$failure" "$(echo "$said" | grep -m1 -A1 '^FAIL' || echo "$said" | tail -n 1 | sed "s|$scratch/||")"
}

as_cabinet() {
    setpriv --reuid=reefcade --regid=reefcade --groups=dialout,video "$@"
}

# pause_cabinet KEY: stops it, to have its ports and its books, and shows those words meanwhile.
pause_cabinet() {
    say 'done' "$1"
    # The cabinet cannot stop while it waits for the rest of the answer.
    exec </dev/null >&2
    is_paused=yes
    notice=/run/reefcade-system.notice
    rm -f "$notice"
    mkfifo -m 600 "$notice"
    looks=$(as_cabinet reefcade-books settings --data-dir "$books" |
        awk '$1 == "language" || $1 == "rotation" { print $1 "=" $3 }')
    systemctl stop reefcade.service
    # shellcheck disable=SC2086 # a word for each
    as_cabinet reefcade-notice $looks <"$notice" 9>&- &
    exec 8>"$notice"
    say working "$1" >&8
}

end_request() {
    set +e
    [ -n "$has_ended" ] || conclude failed broken
    stick_let_go
    rm -rf "$scratch"
    if [ -n "$is_paused" ]; then
        exec 8>&-
        wait
        # A restart of the PC has no use for it, and its books may have been set aside.
        [ -n "${is_last:-}" ] || systemctl start reefcade.service
    fi
}

verb_status() {
    say item version "$(reefcade --version | cut -d ' ' -f 2)"
    [ ! -f /run/reefcade-system.outcome ] || sed 's/^/item\t/' /run/reefcade-system.outcome
    ! plays_demo || say item demo
    ! command -v image_status >/dev/null || image_status
    finish status
}
