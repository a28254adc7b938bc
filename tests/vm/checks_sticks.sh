#!/bin/sh
# USB sticks, and the crypto board that is set up from one.
# shellcheck disable=SC2154 # tools/vm-test sets root

# On the page of the accounts, with the cursor on a row that saves.
save_and_expect() {
    forget_log
    press fire
    await_log 'saving from the menu'
    log_has "saving from the menu: $1" || { grep -a 'saving from' console.log | tail -n 1 >&2 && return 1; }
}

check_reports_and_a_backup_are_whole_on_a_stick_that_is_pulled_at_once() {
    new_stick stick.img vfat 64M
    plug_stick stick.img
    open_menu
    press fire 'down*2'
    save_and_expect Saved
    screenshot saved
    press 'down*2'
    save_and_expect Saved
    pull_stick
    rm -rf saved && mkdir saved
    mcopy -i stick.img '::*' saved
    fsck.vfat -n stick.img >/dev/null
    expect "the list of empty files" "$(find saved -empty)" ''
    find saved -name '*-report.html' -exec cat {} + | grep -q '</html>'
    find saved -name '*-books.db' -exec cp {} backup.db ';'
    expect "the backup's coins" "$(sqlite3 backup.db 'SELECT sum(coins) FROM seats')" "$(booked coins)"
}

check_exfat_and_ntfs_are_taken() {
    for kind in exfat ntfs; do
        new_stick stick.img "$kind" 64M
        plug_stick stick.img
        save_and_expect Saved
        pull_stick
        grep -aq 'SQLite format 3' stick.img
    done
}

check_a_missing_full_or_protected_stick_is_told_and_left_as_it_was() {
    save_and_expect 'There is no USB stick'
    new_stick stick.img vfat 64M
    free=$(mdir -i stick.img | sed -n 's/bytes free//p' | tr -dc 0-9)
    head -c $((free - 4096)) /dev/zero >filler
    mcopy -i stick.img filler ::
    plug_stick stick.img readonly=on
    save_and_expect 'The stick is write-protected'
    pull_stick
    plug_stick stick.img
    save_and_expect 'The stick is full'
    press 'up*2'
    save_and_expect 'The stick is full'
    pull_stick
    expect "what is on it" "$(mdir -b -i stick.img)" ::/filler
    close_menu
}

check_ssh_and_metrics_open_and_close_their_ports() {
    rm -f id_test id_test.pub
    ssh-keygen -q -t ed25519 -N '' -f id_test
    sed -i 's/$/\r/' id_test.pub
    new_stick stick.img vfat 64M id_test.pub id_test
    plug_stick stick.img
    expect "the answer" "$(request ssh on)" 'failed no_ssh_keys'
    expect "the answer" "$(request ssh_keys id_test.pub)" 'done switched'
    guest 'mount /dev/disk/by-id/*STICK* /mnt && install -m 600 /mnt/id_test /tmp && umount /mnt'
    pull_stick
    guest 'ssh -q -i /tmp/id_test -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null 127.0.0.1 true </dev/null'
    expect "the answer" "$(request metrics on)" 'done switched'
    await "the metrics" guest 'bash -c "exec 3<>/dev/tcp/127.0.0.1/9100; printf \"GET /metrics HTTP/1.0\r\n\r\n\" >&3; grep -q ^reefcade_coins_total <&3" 2>/dev/null'
    expect "the answer" "$(request network off)" 'done switched'
    expect "the list of open ports" "$(guest 'ss -Hlntu')" ''
}

# The board's own gadget script and program, in the same guest, on a USB controller that the kernel
# imitates. The cabinet sees /dev/ttyACM0.
start_crypto_board() {
    guest 'mount /dev/vda /mnt && modprobe -a dummy_hcd libcomposite && /mnt/reefcade-gadget start'
    guest 'systemd-run --quiet --unit=board /mnt/reefcade-board --port /dev/ttyGS0 --store /mnt/store'
    await "the gadget" guest 'test -c /dev/ttyACM0'
}

check_a_pack_from_a_stick_plays_from_the_crypto_boards_gadget() {
    start_crypto_board
    rm -rf our-keys
    "$root/build/bin/reefcade-pack" sign-demo --keys our-keys -o our.pack >/dev/null
    head -c 1000000 our.pack >short.pack
    new_stick stick.img vfat 256M our-keys our.pack short.pack
    plug_stick stick.img
    expect "the answer" "$(request pack our.pack)" 'failed no_publisher'
    open_menu
    install_file 1
    await_outcome 'done: paired'
    await_log 'E23 '
    expect "the answer" "$(request pack short.pack)" 'failed bad_pack'
    open_menu
    install_file 2
    await_log 'Stopped reefcade.service'
    sleep 10
    screenshot notice
    await_outcome 'done: uploaded'
    await_ready
    drop_coin
    guest 'grep -q "^crypto = auto" /etc/reefcade.ini && ! find /data /run -name signing.key | grep .'
}

check_a_permit_is_asked_for_and_taken() {
    forget_log
    begin_request request
    await_outcome 'done: requested'
    await_ready
    pull_stick
    mcopy -o -i stick.img '::*.request' site.request
    "$root/build/bin/reefcade-board" permit site.request --keys our-keys -o site.permit >/dev/null
    mcopy -i stick.img site.permit ::
    plug_stick stick.img
    open_menu
    install_file 4
    await_outcome 'done: paired'
    await_ready
    pull_stick
}

# stops_promptly UNIT: the kernel alone would keep it for 15 or 30 s.
stops_promptly() {
    seconds=$(guest "SECONDS=0; systemctl stop $1; echo \$SECONDS")
    echo "$1 took $seconds s to stop"
    [ "$seconds" -lt 12 ]
}

check_a_board_that_is_not_reading_holds_nothing_up() {
    forget_log
    stops_promptly board
    await_log 'E20 '
    sleep 10
    expect "the count of E10" "$(new_log | grep -ac 'E10 ')" 0
    stops_promptly reefcade
    guest 'systemd-run --quiet --unit=board /mnt/reefcade-board --port /dev/ttyGS0 --store /mnt/store'
    # Its answers to these greetings are never read.
    # shellcheck disable=SC2016 # it is for the guest's shell
    guest 'stty -F /dev/ttyACM0 raw -echo; for n in $(seq 3000); do printf "\0\3\1\1\5\144\202\230\347\0\0\10\1\1\1\362\262\237\220\0"; done | timeout 10 dd of=/dev/ttyACM0 status=none; true'
    stops_promptly board
    guest 'systemd-run --quiet --unit=board /mnt/reefcade-board --port /dev/ttyGS0 --store /mnt/store'
    forget_log
    guest 'systemctl start reefcade'
    await_ready
    drop_coin
}

# A blank board takes the place of the simulated one, so this comes last.
check_a_blank_io_board_is_flashed_through_its_real_bootloader() {
    forget_log
    board_stop
    await_log 'E10 '
    timeout "$PATIENCE" "$root/build/libexec/bootloader_on_pipes" cable \
        /usr/share/arduino/hardware/arduino/avr/bootloaders/stk500v2/stk500boot_v2_mega2560.hex \
        "$root/build/share/reefcade/io-board.hex" >bootloader.log 2>&1 &
    forget_log
    # QEMU's cable is an FTDI, and is given a Mega's ids.
    guest 'mkdir -p /run/udev/rules.d && echo "KERNEL==\"ttyUSB0\", ENV{ID_VENDOR_ID}=\"2341\", ENV{ID_MODEL_ID}=\"0042\"" >/run/udev/rules.d/99-mega.rules'
    guest 'udevadm control --reload && udevadm trigger --settle /dev/ttyUSB0 && systemctl restart reefcade-rescue'
    await_outcome 'done: flashed'
    wait $!
    grep -q flashed bootloader.log
}
