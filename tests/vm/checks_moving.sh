#!/bin/sh
# A cabinet that runs the package of release 0.1.0 is upgraded, and then moved to the image.
# shellcheck disable=SC2154 # tools/vm-test sets root, image, package and as_root

FIRST_RELEASE=4fd89a5

# It is built once, which takes some minutes.
first_package() {
    folder=$root/build/first-release
    if [ ! -f "$folder/reefcade_0.1.0_amd64.deb" ]; then
        mkdir -p "$folder/source"
        git -C "$root" archive "$FIRST_RELEASE" | tar -x -C "$folder/source"
        "$folder/source/tools/package" -o "$folder" cabinet >&2
    fi
    echo "$folder/reefcade_0.1.0_amd64.deb"
}

needs_of() {
    dpkg-deb --field "$1" Depends | sed 's/([^)]*)//g; s/|[^,]*//g; s/,//g'
}

# Debian with a desktop, as a disk of one partition. Its kernel is given to QEMU.
make_debian_disk() {
    first=$(first_package)
    $as_root rm -rf debian
    # shellcheck disable=SC2016 # $1 is the hook's own
    $as_root mmdebstrap --quiet --variant=apt --dpkgopt="$root/deploy/image/unwanted" \
        --include="linux-image-amd64 zstd systemd-sysv dbus xdm $(needs_of "$first") $(needs_of "$package")" \
        --customize-hook="upload $first /tmp/first.deb" --customize-hook="copy-in $package /root" \
        --customize-hook='chroot "$1" dpkg --install /tmp/first.deb >/dev/null 2>&1' \
        --customize-hook='printf "/dev/sda1 / ext4 defaults 0 1\n" >"$1/etc/fstab"' \
        "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" debian
    cp -L debian/vmlinuz debian/initrd.img .
    rm -f pc.img
    truncate --size=8G pc.img
    echo 'start=2048, type=L' | sfdisk --quiet pc.img
    $as_root mke2fs -q -t ext4 -d debian -E offset=1048576 pc.img 7G
    $as_root rm -rf debian
}

boot_debian() {
    switch_on bios -drive file=pc.img,format=raw -kernel vmlinuz -initrd initrd.img -append \
        'root=/dev/sda1 quiet console=ttyS0 systemd.journald.forward_to_console=1 systemd.debug_shell=ttyS1'
}

has_desktop() {
    guest 'systemctl is-active --quiet display-manager && test -S /tmp/.X11-unix/X0'
}

check_the_first_release_upgrades_with_its_books() {
    cut_power
    board_stop
    board_start
    make_debian_disk
    boot_debian
    await_log 'Startup finished'
    await "the desktop" has_desktop
    guest 'sed -i "s/^crypto = auto/crypto = sim/; s/^renderer = auto/renderer = cpu/" /etc/reefcade.ini'
    guest 'reefcade-books set --data-dir /var/lib/reefcade machine_name=Pier coin_value=0.50' >/dev/null
    guest 'systemctl --quiet enable --now reefcade'
    await_ready
    drop_coin 1
    drop_coin 2
    forget_log
    guest 'dpkg --force-confold --install /root/reefcade_*.deb >/dev/null 2>&1 </dev/null'
    await_log 'showing on Virtual-1'
    await_ready
    expect "the coins" "$(booked coins)" 2
    drop_coin 3
}

check_the_package_survives_a_new_name_and_gives_the_desktop_back() {
    forget_log
    guest 'echo pier >/etc/hostname && echo pier >/proc/sys/kernel/hostname && systemctl restart reefcade'
    await_ready
    guest '! systemctl is-active --quiet display-manager'
    guest 'systemctl --quiet disable --now reefcade'
    await "the desktop" has_desktop
    forget_log
    guest 'systemctl --quiet enable --now reefcade'
    await_ready
    identity=$(guest 'cksum </var/lib/reefcade/cabinet.pub')
    echo "$identity" >identity
    cut_power
}

check_a_stick_boots_by_uefi_and_installs_itself_with_those_books() {
    new_disk installer.img "$image"
    switch_on uefi -drive file=pc.img,format=raw -drive if=none,id=installer,file=installer.img,format=raw \
        -device usb-storage,drive=installer,bootindex=0
    await_log 'menu is open'
    guest 'od -An -tu1 -j4 /sys/firmware/efi/efivars/SecureBoot-* | grep -q 1'
    next_step install
    sleep 8
    press down fire
    screenshot install-question
    press right fire
    await_outcome 'done: installed'
    await "the PC to switch off" is_off
    cut_power

    switch_on uefi -drive file=pc.img,format=raw
    await_ready
    guest 'test ! -e /var/lib/reefcade/set-up-due && findmnt -no SOURCE / | grep -q sda3'
    expect "the identity" "$(guest 'cksum </var/lib/reefcade/cabinet.pub')" "$(cat identity)"
    expect "the credits" "$(booked credits)" 3
    guest 'reefcade-books settings | grep -q "^machine_name = Pier"'
    drop_coin
    expect "the coins" "$(booked coins)" 4
    if log_has E14; then return 1; fi
}

check_a_backup_from_a_stick_is_restored() {
    guest 'reefcade-books backup -o /tmp/books.db'
    drop_coin
    new_stick stick.img vfat 64M
    plug_stick stick.img
    guest 'mount /dev/disk/by-id/*STICK* /mnt && cp /tmp/books.db /mnt && head -c 9000 /tmp/books.db >/mnt/short.db && umount /mnt'
    # As a new PC is: blank, with the old IO board.
    forget_log
    guest 'systemctl stop reefcade && find /var/lib/reefcade -mindepth 1 -delete && touch /var/lib/reefcade/set-up-due && systemctl start reefcade'
    await_log 'menu is open'
    forget_log
    begin_request backup short.db
    await_log 'menu is open'
    guest 'grep -q not_restored /run/reefcade-system.outcome'
    forget_log
    sleep 5
    # In Chinese, so that the new books have a setting of their own.
    press fire right fire
    next_step install
    press fire
    await_log "answer to the menu is 'files'"
    press down fire right fire
    await_outcome 'done: restored'
    await_ready
    expect "the coins" "$(booked coins)" 5
    guest 'reefcade-books settings | grep -q "^coin_value = 0.50"'
    drop_coin
}
