#!/bin/sh
# Booted from a stick, the image installs itself on a disk of the PC. Books that it finds there, the
# package's or an earlier image's, go with it.
# shellcheck disable=SC2154 # answers.sh sets books

LEAST_DISK=7000000000 # bytes

is_usb_disk() {
    case $(realpath "/sys/block/$1") in
    */usb[0-9]*/*) return 0 ;;
    *) return 1 ;;
    esac
}

own_disk() {
    basename "$(realpath /dev/reefcade/disk)"
}

installer_disks() {
    is_usb_disk "$(own_disk)" || return 0
    lsblk --nodeps --noheadings --bytes -o NAME,TYPE,RO,SIZE |
        awk -v least="$LEAST_DISK" '$2 == "disk" && $3 == 0 && $4 >= least { print $1 }' |
        while read -r disk; do
            is_usb_disk "$disk" || echo "$disk"
        done
}

describe_disk() {
    model=$(lsblk --nodeps --noheadings -o MODEL "/dev/$1" | sed 's/ *$//')
    echo "${model:-$1}, $((($(blockdev --getsize64 "/dev/$1") + 500000000) / 1000000000)) GB ($1)"
}

# Where that disk's books are kept on the stick, from before it is erased until it is whole again.
carried_from() {
    echo "/data/carried-$(lsblk --nodeps --noheadings -o NAME,MODEL,SERIAL,SIZE "/dev/$1" | cksum | cut -d ' ' -f 1)"
}

# with_books DISK OPTIONS COMMAND...: runs COMMAND BOOKS ROOT for the first books on the disk. It is
# false if there are none, and refuses the request if the command fails.
with_books() {
    volumes=$(lsblk --raw --noheadings --paths -o NAME,FSTYPE "/dev/$1" | awk '$2 ~ /^ext[34]$/ { print $1 }')
    old=$(mktemp -d /run/reefcade-old-XXXXXX)
    options=$2
    shift 2
    for volume in $volumes; do
        mount -o "$options" "$volume" "$old" || continue
        for place in var/lib/reefcade lib/reefcade reefcade; do
            if [ -f "$old/$place/books.db" ]; then
                has_worked=yes
                "$@" "$old/$place" "$old" || has_worked=
                umount "$old"
                rmdir "$old"
                [ -n "$has_worked" ] || refuse not_carried
                return 0
            fi
        done
        umount "$old"
    done
    rmdir "$old"
    return 1
}

installer_status() {
    for disk in $(installer_disks); do
        # Looking writes nothing, not even the journal's replay.
        if [ -d "$(carried_from "$disk")" ] || with_books "$disk" ro,noload true; then
            say item books_disk "$disk" "$(describe_disk "$disk")"
        else
            say item disk "$disk" "$(describe_disk "$disk")"
        fi
    done
}

# carry TO BOOKS ROOT: the books with the cabinet's identity, and the key that it trusts.
carry() {
    rm -rf "$1.new" && mkdir -p "$1.new/system" && cp -a "$2" "$1.new/reefcade" || return 1
    if [ -f "$3/system/reefcade.ini" ]; then
        cp -a "$3/system" "$1.new/" || return 1
    elif [ -f "$3/etc/reefcade.ini" ]; then
        key=$(config=$3/etc/reefcade.ini config_value publisher_key)
        [ "${key#/}" != "$key" ] || key=/etc/$key
        [ ! -f "$3$key" ] || cp "$3$key" "$1.new/system/reefcade.pub" || return 1
        sed 's|^ *publisher_key *=.*|publisher_key = /etc/reefcade.pub|I' "$3/etc/reefcade.ini" >"$1.new/system/reefcade.ini"
        # With no key the cabinet says so, but with a name that leads nowhere it would not start.
        [ -f "$1.new/system/reefcade.pub" ] || sed -i '/^publisher_key/d' "$1.new/system/reefcade.ini"
    fi
    # Whoever can boot the PC from a stick is its administrator, and may have forgotten the PIN.
    chown -R -h reefcade: "$1.new/reefcade" &&
        reefcade-books reset-pin --data-dir "$1.new/reefcade" >&2 &&
        sync --file-system "$1.new" && rm -rf "$1" && mv "$1.new" "$1" && sync /data
}

partition_of() {
    lsblk --raw --noheadings --paths -o NAME,PARTLABEL "/dev/$1" | awk -v name="$2" '$2 == name { print $1 }'
}

# copy FROM TO [DD OPERAND]...
copy() {
    from=$1
    to=$2
    shift 2
    attempt not_installed dd if="$from" of="$to" bs=1M conv=fsync status=none "$@"
}

write_partitions() {
    attempt not_installed wipefs --quiet --all "/dev/$1"
    sfdisk --dump /dev/reefcade/disk |
        sed -e '/^label-id:/d; /^device:/d; /^last-lba:/d; s/^[^ ]* : //; s/, uuid=[^,]*//' \
            -e '/name="data"/s/size= *[0-9]*,//' |
        sfdisk --quiet --wipe-partitions=always "/dev/$1" >&2 || refuse not_installed
    udevadm settle
    attempt not_installed mke2fs -q -F -t ext4 -L reefcade-data "$(partition_of "$1" data)"
}

# The boot code comes last, so that a disk that is half written does not start.
write_system() {
    system=$(findmnt --noheadings -o SOURCE /)
    copy "$system" "$(partition_of "$1" slot-a)" count=$(($(df --block-size=1M --output=size / | tail -n 1) + 1))
    copy "$(partition_of "$(own_disk)" grub)" "$(partition_of "$1" grub)"
    copy /dev/reefcade/boot "$(partition_of "$1" boot)"
    new=$(mktemp -d /run/reefcade-new-XXXXXX)
    mount -t vfat "$(partition_of "$1" boot)" "$new"
    slots block A | dd of="$new/reefcade.env" conv=notrunc,fsync status=none
    umount "$new"
    copy /dev/reefcade/disk "/dev/$1" bs=440 count=1
}

verb_install() {
    installer_disks | grep -qxF -e "$1" || refuse missing "$1"
    [ "$(blockdev --getss "/dev/$1")" -eq 512 ] || refuse not_installed "its sectors are not of 512 bytes"
    pause_cabinet installing
    carried=$(carried_from "$1")
    # Books that are on the stick already are from a try that was cut short, and may be the only ones.
    [ -d "$carried" ] || with_books "$1" ro carry "$carried" || true
    write_partitions "$1"
    if [ -d "$carried" ]; then
        new=$(mktemp -d /run/reefcade-new-XXXXXX)
        mount "$(partition_of "$1" data)" "$new"
        attempt not_installed cp -a "$carried/." "$new"
        attempt not_installed sync --file-system "$new"
        umount "$new"
    fi
    write_system "$1"
    rm -rf "$carried"
    # shellcheck disable=SC2034 # end_request reads it
    is_last=yes
    conclude 'done' installed
    sleep 10
    systemctl start --no-block --job-mode=replace-irreversibly poweroff.target
}
