#!/bin/sh
# A cabinet whose only panel is a USB encoder. QEMU's keyboard plays the part of an I-PAC.
# shellcheck disable=SC2154 # tools/vm-test sets image

ENCODER_DEVICE=usb-kbd,id=encoder,bus=usb.0,port=5

fires_a_shot() {
    monitor sendkey ctrl 500
    sleep 2
    [ "$(booked shots_used)" -gt 0 ]
}

check_an_encoder_alone_takes_a_coin_and_plays() {
    new_disk encoder.img "$image"
    switch_on bios -drive file=encoder.img,format=raw -device "$ENCODER_DEVICE"
    await_log 'menu is open'
    guest 'systemctl stop reefcade && rm /var/lib/reefcade/set-up-due'
    guest 'sed -i "s/^io = auto/io = none/; s/^;threads = 0/threads = 1/" /data/system/reefcade.ini'
    guest 'printf "\n[device panel]\nkind = usb\nseats = 1 2\n" >>/data/system/reefcade.ini'
    forget_log
    guest 'systemctl --no-block start reefcade'
    await_ready
    # For long enough that the kernel repeats the key.
    monitor sendkey 5 800
    await "the coin to be booked" is_booked coins 1
    await "a shot" fires_a_shot
    expect "the coins" "$(booked coins)" 1
    screenshot encoder
}

check_an_encoder_that_is_unplugged_comes_back() {
    forget_log
    monitor device_del encoder
    await_log 'E10 .*panel (seats: 1 2)'
    monitor "device_add $ENCODER_DEVICE"
    await_log 'E10 cleared'
    # Emulation stalls, and could squeeze a short press into a glitch.
    monitor sendkey 6 800
    await "the second coin to be booked" is_booked coins 2
    monitor sendkey f2
    await_log 'menu is open'
}
