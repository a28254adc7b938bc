#!/bin/sh
# Updates: refused, cut short, good and bad.
# shellcheck disable=SC2154 # tools/vm-test sets root, bundle and keys

slots() {
    guest "/usr/libexec/reefcade/slots $1"
}

make_bundle() {
    "$root/deploy/image/make-bundle" "$1" 9.9.9 "$2" "$3" ${4:+"$4"}
}

check_a_damaged_unsigned_or_foreign_update_is_refused() {
    head -c 1M /dev/urandom >small.img
    rm -rf other-keys
    "$root/deploy/image/make-keys" other-keys 2>/dev/null
    make_bundle small.img other-keys unsigned.raucb
    make_bundle small.img "$keys" foreign.raucb another-machine
    make_bundle small.img "$keys" flipped.raucb
    head -c 500000 flipped.raucb >short.raucb
    printf 'flipped' | dd of=flipped.raucb bs=1 seek=500000 conv=notrunc status=none
    new_stick stick.img vfat 64M unsigned.raucb foreign.raucb flipped.raucb short.raucb
    plug_stick stick.img
    expect "the answer" "$(request update unsigned.raucb)" 'failed unsigned'
    expect "the answer" "$(request update foreign.raucb)" 'failed other_machine'
    expect "the answer" "$(request update flipped.raucb)" 'failed damaged'
    expect "the answer" "$(request update short.raucb)" 'failed damaged'
    pull_stick
    expect "the good slot" "$(slots good)" A
    guest 'test ! -e /data/update'
}

is_writing_slot() {
    [ "$(guest 'cat /sys/class/block/sda4/stat' | awk '{ print $7 }')" -gt "$1" ]
}

# It returns once some of the other slot has been written.
begin_update() {
    written=$(guest 'cat /sys/class/block/sda4/stat' | awk '{ print $7 }')
    forget_log
    begin_request update good.raucb
    await "the slot to be written" is_writing_slot $((written + 10000))
}

check_a_stick_that_is_pulled_in_an_update_changes_nothing() {
    cp "$bundle" good.raucb
    new_stick update.img vfat 1G good.raucb
    rm good.raucb
    plug_stick update.img
    begin_update
    pull_stick
    await_outcome 'failed: pulled'
    expect "the good slot" "$(slots good)" A
}

check_a_power_cut_in_an_update_leaves_the_old_system() {
    coins=$(booked coins)
    plug_stick update.img
    begin_update
    cut_power
    boot_disk
    await_ready
    expect "the slot" "$(slots booted)" A
    expect "the coins" "$(booked coins)" "$coins"
}

check_a_good_update_is_kept() {
    plug_stick update.img
    open_menu
    install_file 1
    sleep 15
    screenshot updating
    await_outcome 'done: updated'
    await_log 'the update is kept'
    pull_stick
    expect "the slot" "$(slots booted)" B
    expect "the good slot" "$(slots good)" B
    drop_coin
}

# Its cabinet takes the books to a format of the future, and then fails.
make_bad_system() {
    rm -rf bad && mkdir bad
    unsquashfs -quiet -no-progress -dest bad/bundle "$bundle" system.img
    $as_root unsquashfs -quiet -no-progress -dest bad/tree bad/bundle/system.img
    $as_root tee bad/tree/usr/bin/reefcade >/dev/null <<'END'
#!/bin/sh
rm -f /var/lib/reefcade/books.db-*
printf '\177' | dd of=/var/lib/reefcade/books.db bs=1 seek=63 conv=notrunc,fsync
exit 1
END
    $as_root mksquashfs bad/tree bad/system.img -quiet -no-progress -comp lzo -Xalgorithm lzo1x_1
    make_bundle bad/system.img "$keys" bad.raucb
    $as_root rm -rf bad
}

check_a_bad_update_is_taken_back_with_the_books() {
    coins=$(booked coins)
    make_bad_system
    new_stick update.img vfat 1G bad.raucb
    rm bad.raucb
    plug_stick update.img
    forget_log
    begin_request update bad.raucb
    await_outcome 'done: updated'
    await_log 'the update is taken back'
    await_ready
    pull_stick
    expect "the slot" "$(slots booted)" B
    guest '! reefcade-books verify --data-dir /data/reefcade.failed && reefcade-books verify' >/dev/null
    expect "the coins" "$(booked coins)" "$coins"
    open_menu
    press 'up*2' fire
    sleep 5
    screenshot taken-back
    close_menu
    guest 'grep -q taken_back /run/reefcade-system.outcome'
    drop_coin
}
