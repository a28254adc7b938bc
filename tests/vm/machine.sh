#!/bin/sh
# A PC in QEMU, with software emulation and no network, and the simulated IO board on its USB.
# Everything is in the current folder. $root is the checkout.
# shellcheck disable=SC2154 # tools/vm-test sets root

PATIENCE=600 # seconds, for anything

# await WHAT COMMAND...: until the command succeeds.
await() (
    what=$1
    shift
    deadline=$(($(date +%s) + PATIENCE))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || { echo "waited in vain for $what" >&2 && return 1; }
        sleep 0.5
    done
)

# The guest's log since the last call of forget_log.
forget_log() {
    wc -l <console.log >console.seen
}

new_log() {
    tail -n "+$(($(cat console.seen) + 1))" console.log
}

log_has() {
    new_log | grep -aq -e "$1"
}

await_log() {
    await "'$1' in the log" log_has "$1"
}

# Each check runs in a shell of its own, so a process's id is kept in a file.
has_ended() {
    [ ! -s "$1" ] || ! grep -qs '^State:.[RSD]' "/proc/$(cat "$1")/status"
}

end_process() {
    has_ended "$1" || kill -KILL "$(cat "$1")"
    await "$1 to end" has_ended "$1"
    rm -f "$1"
}

# new_disk FILE IMAGE: an 8 GB disk with the image written on it. Its boot line gains a log and a
# root shell on the serial ports, and is otherwise as shipped.
new_disk() {
    cp --sparse=always "$2" "$1"
    truncate --size=8G "$1"
    mtype -i "$1@@2M" ::EFI/debian/grub.cfg |
        sed '/^linux /s/$/ console=ttyS0 systemd.journald.forward_to_console=1 systemd.debug_shell=ttyS1/' >grub.cfg
    mcopy -o -i "$1@@2M" grub.cfg ::EFI/debian/grub.cfg
}

board_start() {
    rm -f cable.in cable.out panel
    mkfifo cable.in cable.out panel
    "$root/build/libexec/io_board_on_pipes" cable 0<>panel >board.log &
    echo $! >board.pid
}

board_stop() {
    end_process board.pid
}

coins_in() {
    tail -n 1 board.log | cut -d ' ' -f 1
}

tickets_out() {
    tail -n 1 board.log | cut -d ' ' -f 2
}

# switch_on bios|uefi QEMU-OPTION...
switch_on() {
    if [ "$1" = uefi ]; then
        # With Microsoft's keys, and Secure Boot on.
        cp /usr/share/OVMF/OVMF_VARS_4M.ms.fd variables.fd
        set -- "$@" -machine smm=on -global driver=cfi.pflash01,property=secure,value=on \
            -drive if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.ms.fd \
            -drive if=pflash,format=raw,file=variables.fd
    fi
    shift
    rm -f shell.in shell.out monitor.in monitor.out
    mkfifo shell.in monitor.in
    : >shell.out
    : >monitor.out
    touch console.log
    forget_log
    qemu-system-x86_64 -machine q35 -accel tcg -cpu Nehalem -smp 2 -m 2048 -nic none -display none \
        -vga none -device virtio-vga,id=screen,max_outputs=2,xres=1920,yres=1080 \
        -chardev file,id=console,path=console.log,append=on -serial chardev:console \
        -serial pipe:shell -monitor pipe:monitor -device qemu-xhci,id=usb,p2=8,p3=8 \
        -chardev pipe,id=cable,path=cable -device usb-serial,chardev=cable \
        -audiodev none,id=silence -device intel-hda -device hda-output,audiodev=silence "$@" &
    echo $! >machine.pid
}

# What the guest has not synced is lost.
cut_power() {
    end_process machine.pid
}

is_off() {
    has_ended machine.pid
}

monitor() {
    echo "$*" >monitor.in
}

# guest COMMAND: runs it as root in the guest, prints what it printed, and has its status.
guest() {
    mark=end$(date +%s%N)
    before=$(wc -c <shell.out)
    printf 'set +H; stty -echo; PS1=\necho; echo begin""; (%s); echo "%s"=$?\n' "$1" "$mark" >shell.in
    await "the guest to run $1" grep -aq "$mark=[0-9]" shell.out || return 1
    tail -c "+$((before + 1))" shell.out | tr -d '\r' | sed -n "/^begin$/,/$mark=/p" >guest.out
    sed '1d; $d' guest.out
    grep -aq "$mark=0" guest.out
}

# screenshot NAME [OUTPUT]: saves NAME.png.
screenshot() {
    rm -f screen.ppm
    monitor "screendump screen.ppm screen ${2:-0}"
    await "a screenshot" sh -c "pnmtopng -compression 1 screen.ppm >'$1.png' 2>/dev/null"
}

# new_stick FILE vfat|exfat|ntfs SIZE [FILE]...: only FAT32 takes files.
new_stick() {
    file=$1
    kind=$2
    rm -f "$file"
    truncate --size="$3" "$file"
    shift 3
    case $kind in
    vfat) mkfs.vfat -F 32 "$file" && { [ $# -eq 0 ] || mcopy -s -i "$file" "$@" ::; } ;;
    exfat) mkfs.exfat "$file" ;;
    ntfs) mkntfs --force --fast --quiet "$file" 2>/dev/null ;;
    esac >/dev/null
}

guest_has_stick() {
    guest 'udevadm settle; lsblk -no FSTYPE /dev/disk/by-id/*STICK* 2>/dev/null | grep -q .'
}

# plug_stick FILE [DRIVE-OPTIONS]
plug_stick() {
    monitor "drive_add 0 if=none,id=stick,format=raw,file=$1${2:+,$2}"
    monitor "device_add usb-storage,id=stick,drive=stick,serial=STICK,removable=on"
    await "the stick" guest_has_stick
}

pull_stick() {
    monitor "device_del stick"
    await "the stick to go" guest '! ls /dev/disk/by-id/*STICK* >/dev/null 2>&1'
}
