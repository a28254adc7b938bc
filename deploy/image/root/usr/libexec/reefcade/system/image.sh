#!/bin/sh
# Updates and the network, which only the image has.
# shellcheck disable=SC2154 # answers.sh and sticks.sh set scratch and stick

PATH=$PATH:/usr/libexec/reefcade
switches=/data/system

image_status() {
    say item image "$(slots booted)"
    [ ! -e "$switches/network" ] ||
        say item network "$(ip -brief -4 address show scope global | awk '{ sub("/.*", "", $3); print $3; exit }')"
    [ ! -e "$switches/ssh" ] || say item ssh "$(ssh-keygen -l -f "$switches/ssh_host_key" | cut -d ' ' -f 2)"
    [ ! -e "$switches/metrics" ] || say item metrics
    installer_status
}

# RAUC checks the signature and the kind of machine before it writes, and each block as it reads it.
verb_update() {
    [ ! -e /data/update/slot ] || refuse on_trial
    stick_find "$1"
    log=/run/reefcade-system.update
    { rauc install "$stick/$1" 2>&1 </dev/null && echo installed; } | tee "$log" |
        sed --unbuffered -n 's/^ *\([0-9]*\)%.*/\1/p' | while read -r percent; do
        say progress "$percent"
    done
    if [ "$(tail -n 1 "$log")" != installed ]; then
        cat "$log" >&2
        stick_check_present
        cause=$(sed -n 's/^LastError: //p' "$log" | head -n 1)
        case $cause in
        *'Compatible mismatch'*) refuse other_machine ;;
        *'signature verification failed'*) refuse unsigned ;;
        *) refuse damaged "$cause" ;;
        esac
    fi
    stick_let_go
    pause_cabinet updated
    attempt no_trial trial begin
    # shellcheck disable=SC2034 # end_request reads it
    is_last=yes
    conclude 'done' updated
    systemctl start --no-block --job-mode=replace-irreversibly reboot.target
}

# set_switch NAME UNIT on|off
set_switch() {
    if [ "$3" = on ]; then
        touch "$switches/$1"
        attempt broken systemctl start "$2"
    else
        rm -f "$switches/$1"
        systemctl stop "$2"
    fi
    sync --file-system "$switches"
}

# Neither of the others is of use without it, and neither must open by surprise when it returns.
verb_network() {
    if [ "$1" != on ]; then
        set_switch ssh ssh.service off
        set_switch metrics prometheus-node-exporter.service off
    fi
    set_switch network systemd-networkd.service "$1"
    if [ "$1" != on ]; then
        for interface in /sys/class/net/*; do
            [ "${interface##*/}" = lo ] || ip link set "${interface##*/}" down
        done
    fi
    finish switched
}

verb_metrics() {
    [ "$1" != on ] || set_switch network systemd-networkd.service on
    set_switch metrics prometheus-node-exporter.service "$1"
    finish switched
}

verb_ssh() {
    if [ "$1" = on ]; then
        [ -s "$switches/authorized_keys" ] || refuse no_ssh_keys
        if [ ! -s "$switches/ssh_host_key" ]; then
            rm -f "$switches/ssh_host_key"
            ssh-keygen -q -t ed25519 -N '' -C reefcade -f "$switches/ssh_host_key"
        fi
        set_switch network systemd-networkd.service on
    fi
    set_switch ssh ssh.service "$1"
    finish switched
}

verb_ssh_keys() {
    stick_fetch "$1"
    as_cabinet cat "$scratch/$1" >"$switches/authorized_keys.new"
    attempt bad_key ssh-keys "$switches/authorized_keys.new" "$switches/authorized_keys.new"
    replace "$switches/authorized_keys.new" "$switches/authorized_keys"
    verb_ssh on
}
