#!/bin/sh
# USB sticks. One is mounted only for the length of a request, so at any other time it may be pulled.
# shellcheck disable=SC2154 # answers.sh sets scratch

stick=/media/reefcade/stick

# By its place in sysfs, since udev calls some USB disks ata.
is_usb_disk() {
    case $(realpath "/sys/block/$1") in
    */usb[0-9]*/*) return 0 ;;
    *) return 1 ;;
    esac
}

# Each USB disk's largest volume that we can mount, as "DEVICE TYPE". One that is in use, as the PC's
# own is, is left out.
stick_list() {
    for disk in /sys/block/*; do
        is_usb_disk "${disk##*/}" || continue
        lsblk --raw --noheadings --bytes --paths -o NAME,FSTYPE,SIZE,PARTTYPE,MOUNTPOINT \
            "/dev/${disk##*/}" 2>/dev/null | awk -F '[ ]' '
            $5 != "" { in_use = 1 }
            $4 == "c12a7328-f81f-11d2-ba4b-00a0c93ec93b" || $4 == "0xef" { next } # for booting
            $2 ~ /^(vfat|exfat|ntfs)$/ && $3 > most { most = $3; best = $1 " " $2 }
            END { if (best && !in_use) print best }'
    done
}

# stick_mount ro|rw
stick_mount() {
    # It may have been put in a moment ago.
    udevadm settle --timeout=5 || true
    found=$(stick_list)
    [ -n "$found" ] || refuse no_stick
    [ "$(echo "$found" | wc -l)" -eq 1 ] || refuse two_sticks
    stick_device=${found% *}
    [ "$1" = ro ] || [ "$(blockdev --getro "$stick_device")" = 0 ] || refuse protected
    options=$1,uid=$(id -u reefcade),gid=$(id -g reefcade),nosuid,nodev,noexec,noatime
    case ${found#* } in
    ntfs) set -- "$1" ntfs-3g "$options" ;;
    vfat) set -- "$1" vfat "$options,utf8" ;;
    *) set -- "$1" exfat "$options" ;;
    esac
    attempt unreadable mount -t "$2" -o "$3" "$stick_device" "$stick"
    stick_is_mounted=yes
    # Windows leaves NTFS so when it hibernates.
    [ "$1" = ro ] || [ -w "$stick" ] || refuse protected
}

stick_let_go() {
    [ -z "${stick_is_mounted:-}" ] || umount --lazy "$stick"
    stick_is_mounted=
}

# A stick that was pulled is the cause of whatever else has failed. It is read past the cache.
stick_check_present() {
    dd if="$stick_device" of=/dev/null bs=4096 count=1 iflag=direct status=none || refuse pulled
}

# Returns only once all is on the stick, and it may be pulled.
stick_unmount() {
    is_synced=yes
    sync --file-system "$stick" || is_synced=
    umount "$stick" && stick_is_mounted=
    # This reaches the drive's own cache too.
    sync "$stick_device" || is_synced=
    stick_check_present
    if [ -z "$is_synced" ] || [ -n "$stick_is_mounted" ]; then
        refuse unwritable
    fi
}

# stick_find NAME: mounts the stick, which must have that in its top folder.
stick_find() {
    case $1 in
    '' | .* | */*) refuse missing "$1" ;;
    esac
    stick_mount ro
    if [ ! -e "$stick/$1" ] || [ -L "$stick/$1" ]; then
        refuse missing "$1"
    fi
}

# stick_fetch NAME: copies it to the scratch folder, so that nothing is begun with half a file.
stick_fetch() {
    stick_find "$1"
    if ! said=$(as_cabinet cp -R "$stick/$1" "$scratch/" 2>&1); then
        stick_check_present
        refuse unreadable "$said"
    fi
    stick_let_go
}

# What an entry of the stick is for, by its name in any letter case.
stick_kind_of() {
    case $(printf '%s' "${1##*/}" | tr '[:upper:]' '[:lower:]') in
    *[[:cntrl:]]*) ;;
    *.raucb) echo update ;;
    *.pack) echo pack ;;
    *.permit) echo permit ;;
    *.db) echo backup ;;
    authorized_keys | authorized_keys.txt | id_*.pub) echo ssh_keys ;;
    *.pub) echo publisher ;;
    *) [ ! -f "$1/signing.key" ] || echo keys ;;
    esac
}

verb_files() {
    stick_mount ro
    for entry in "$stick"/*; do
        kind=$(stick_kind_of "$entry")
        if [ -n "$kind" ] && command -v "verb_$kind" >/dev/null; then
            say item "$kind" "${entry##*/}"
        fi
    done
    stick_let_go
    finish files
}

# The cabinet writes to it, and then sends another line.
verb_lend() {
    stick_mount rw
    say mounted "$stick"
    read -r _ || true
    stick_unmount
    finish saved
}

# A backup is checked whole before the books are touched.
verb_backup() {
    stick_fetch "$1"
    pause_cabinet restoring
    attempt not_restored as_cabinet reefcade-books restore "$scratch/$1" --data-dir "$books"
    rm -f "$books/set-up-due"
    finish restored
}
