#!/bin/sh
# What the checks have in common: booting to the cabinet, its menu, its books and its helper.

expect() {
    [ "$2" = "$3" ] || { echo "$1 is '$2', and should be '$3'" >&2 && return 1; }
}

boot_disk() {
    switch_on bios -drive file=disk.img,format=raw -drive file=kit.img,format=raw,if=virtio
}

await_ready() {
    await_log 'reefcade.*: ready: '
}

# A figure of "reefcade-books summary", over all seats.
booked() {
    guest 'reefcade-books summary --data-dir /var/lib/reefcade --json' | jq "[.seats[].$1] | add"
}

is_booked() {
    [ "$(booked "$1")" = "$2" ]
}

# The acceptor gives a coin back until the cabinet lets it take one.
takes_a_coin() {
    taken=$(coins_in)
    act "seat${1:-1} coin"
    sleep 2
    [ "$(coins_in)" -gt "$taken" ]
}

drop_coin() {
    coins=$(($(booked coins) + 1))
    await "the coin to be taken" takes_a_coin "${1:-1}"
    await "the coin to be booked" is_booked coins "$coins"
}

# The PIN is six noughts, at which its wheels start.
open_menu() {
    forget_log
    press test
    await_log 'menu is open'
    sleep 3
    press fire
    await_log 'menu is unlocked'
}

close_menu() {
    press test
    await_log 'menu is closed'
}

# In the open menu: chooses the stick's file at that place in the list, and agrees.
install_file() {
    press 'up*2' fire fire
    await_log "answer to the menu is 'files'"
    press "down*$1"
    screenshot stick
    press fire right fire
}

# request VERB [ARGUMENT]: as the menu would, but quicker. It prints the answer's first two words.
request() {
    guest "printf '%s\\t%s\\n' '$1' '${2:-}' | /usr/libexec/reefcade/system/serve 2>/dev/null" |
        awk '$1 == "done" || $1 == "failed" { print $1, $2 }'
}

# begin_request VERB [ARGUMENT]: the same, with its answer left to the log.
begin_request() {
    guest "printf '%s\\t%s\\n' '$1' '${2:-}' >/tmp/request && systemd-run --quiet -p StandardInput=file:/tmp/request /usr/libexec/reefcade/system/serve"
}

# The menu's looks at the status and the files are requests too, and are left out.
outcomes() {
    new_log | grep -a '\]: \(done\|failed\): ' | grep -av 'done: \(status\|files\)'
}

# await_outcome 'done: KEY' or 'failed: KEY', of the request that is in hand.
await_outcome() {
    await "'$1'" outcomes >/dev/null
    outcomes | grep -aq "$1" || { outcomes >&2 && return 1; }
}
