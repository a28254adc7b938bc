#!/bin/sh
# From the first boot to a cabinet that earns, and what its screen, its sound and its power may do.

# next_step NAME: "Next" is the last row of each.
next_step() {
    press "${2:-up}" fire
    await_log "guide is at setup.$1"
    screenshot "setup-$1"
}

check_first_boot_makes_an_identity_and_opens_no_port() {
    boot_disk
    await_log 'menu is open'
    expect "the list of open ports" "$(guest 'ss -Hlntu')" ''
    expect "the list of failed units" "$(guest 'systemctl --failed --no-legend')" ''
    # It leaves one of the two processors to the rest of the guest, from the next start on.
    guest 'sed -i "s/^;threads = 0/threads = 1/" /data/system/reefcade.ini'
    guest 'test -s /data/reefcade/cabinet.key && test -s /data/system/machine-id'
    guest '! touch /usr/bin/x 2>/dev/null && ! grep -qv "^[^:]*:[*!]" /etc/shadow'
    guest '! grep -rqs "PRIVATE KEY" /etc'
    [ "$(guest 'df -BG --output=size /data' | tr -dc 0-9)" -ge 4 ]
}

check_the_panel_alone_leads_through_the_set_up() {
    screenshot setup-language
    act seat1 coin
    next_step install
    expect "the coins taken before the price is set" "$(coins_in)" 0
    next_step screen
    await_ready
    next_step sound
    press 'down*3' right
    await "the output to be kept" guest 'reefcade-books settings | grep sound_output | grep -q HDA'
    next_step seats 'down*2'
    next_step clock
    next_step prices
    next_step payout
    next_step pin
    press fire fire fire
    await "the PIN" guest 'ls /var/lib/reefcade | grep -q pin'
    sleep 2
    next_step parts
    next_step coin
    await "the test coin to be taken" takes_a_coin
    screenshot setup-coin
    next_step ticket
    press down fire
    await "the test tickets" is_booked tickets_test 3
    screenshot setup-ticket
    next_step end 'down*2'
    press fire
    await_log 'guide is finished'
    expect "the takings" "$(booked coins)" 0
    expect "the coins in" "$(coins_in)" 1
}

has_paid_out() {
    press collect
    [ "$(tickets_out)" -gt 3 ]
}

is_paid_up() {
    is_booked tickets_paid $(($(tickets_out) - 3)) && is_booked tickets_owed 0
}

check_a_coin_buys_a_game_that_pays_tickets() {
    sleep 3
    drop_coin
    act seat1 press fire
    await "a ticket" has_paid_out
    screenshot play
    act seat1 release fire
    await "the tickets to be booked" is_paid_up
}

check_a_power_cut_in_play_loses_nothing() {
    drop_coin 2
    drop_coin 2
    act seat2 tap fire
    await "the game to begin" is_booked credits 1
    cut_power
    boot_disk
    await_ready
    expect "the coins" "$(booked coins)" 3
    expect "the credits" "$(booked credits)" 1
    await "the tickets to agree" is_paid_up
    guest 'reefcade-books verify' >/dev/null
}

# monitor_at OUTPUT on|off
monitor_at() {
    guest "echo $2 >/sys/class/drm/card0-Virtual-$1/status"
}

# A blank screen compresses to next to nothing.
shows_a_picture() {
    screenshot "$1" "$2"
    [ "$(wc -c <"$1.png")" -gt 200000 ]
}

check_a_late_monitor_is_found_and_no_coin_is_taken_meanwhile() {
    monitor_at 1 off
    await_log 'E60 No screen'
    forget_log
    guest 'systemctl restart reefcade'
    await_log 'E60 No screen'
    await "the IO board" guest 'grep -q "link_frames_total.* [1-9]" /run/reefcade/reefcade.prom'
    before=$(coins_in)
    act seat1 coin
    sleep 3
    expect "the coins in" "$(coins_in)" "$before"
    monitor_at 1 on
    await_log 'showing on Virtual-1 at 1920x1080'
    await_ready
    await "a picture" shows_a_picture late-monitor 0
    drop_coin
}

check_each_monitor_shows_the_game() {
    monitor_at 2 on
    await_log 'showing on Virtual-1 .*, Virtual-2 '
    await "a picture on the first" shows_a_picture first-monitor 0
    await "a picture on the second" shows_a_picture second-monitor 1
    forget_log
    monitor_at 2 off
    await_log 'showing on Virtual-1 [^,]*$'
}

check_a_missing_sound_output_is_told_and_comes_back() {
    card=$(guest 'realpath /sys/class/sound/card0/device | xargs basename')
    forget_log
    guest "echo $card >/sys/bus/pci/drivers/snd_hda_intel/unbind"
    await_log "E61 No sound: .*'HDA"
    guest "echo $card >/sys/bus/pci/drivers/snd_hda_intel/bind"
    await_log 'E61 cleared'
}
