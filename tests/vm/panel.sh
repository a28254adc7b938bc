#!/bin/sh
# An operator's hands at seat 1 of the simulated panel.

# The emulated PC may take a good part of a second over a frame, and sees one press in each.
PRESS_SECONDS=${PRESS_SECONDS:-1}

act() {
    echo "$*" >panel
}

# press BUTTON...: each in turn. "test" is the test switch, and "down*3" three presses.
press() {
    for word in "$@"; do
        times=1
        [ "${word#*\*}" = "$word" ] || times=${word#*\*}
        while [ "$times" -gt 0 ]; do
            if [ "$word" = test ]; then act cabinet tap test; else act "seat1 tap ${word%\**}"; fi
            sleep "$PRESS_SECONDS"
            times=$((times - 1))
        done
    done
}
