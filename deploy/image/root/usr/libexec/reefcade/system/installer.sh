#!/bin/sh
# Booted from a stick, the image installs itself on a disk of the PC. Books that it finds there, the
# package's or an earlier image's, go with it.
# shellcheck disable=SC2154 # answers.sh sets books

LEAST_DISK=7000000000 # bytes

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
    echo "/data/carried-$(lsblk --nodeps --noheadings -o MODEL,SERIAL,SIZE "/dev/$1" | cksum | cut -d ' ' -f 1)"
}

# mount_old DISK OPTIONS: mounts its Linux volumes under $old, and looks for the books and the
# configuration among them, since /var may have a volume of its own.
mount_old() {
    old=$(mktemp -d /run/reefcade-old-XXXXXX)
    old_books=
    old_root=
    is_unread=
    for volume in $(lsblk --raw --noheadings -o NAME,FSTYPE "/dev/$1" | tr ' ' :); do
        name=${volume%:*}
        case ${volume#*:} in
        ext[34]) ;;
        LVM2_member | crypto_LUKS | linux_raid_member | btrfs | xfs) is_unread=yes && continue ;;
        *) continue ;;
        esac
        mkdir "$old/$name"
        mount -o "$2" "/dev/$name" "$old/$name" || is_unread=yes
        for place in var/lib/reefcade lib/reefcade reefcade; do
            [ ! -f "$old/$name/$place/books.db" ] || old_books=$old/$name/$place
        done
        if [ -f "$old/$name/etc/reefcade.ini" ] || [ -f "$old/$name/system/reefcade.ini" ]; then
            old_root=$old/$name
        fi
    done
}

unmount_old() {
    for volume in "$old"/*; do
        ! mountpoint --quiet "$volume" || umount "$volume"
        [ ! -d "$volume" ] || rmdir "$volume"
    done
    rmdir "$old"
}

# A stick that has been set up, or has had a backup restored, is a cabinet with books of its own.
stick_has_books() {
    [ ! -e "$books/set-up-due" ]
}

# Prints books_disk, unread_disk or disk. Looking writes nothing, not even the journal's replay.
kind_of_disk() {
    mount_old "$1" ro,noload
    unmount_old
    if [ -z "$old_books" ] && [ -n "$is_unread" ]; then
        echo unread_disk
    elif [ -n "$old_books" ] || [ -d "$(carried_from "$1")" ] || stick_has_books; then
        echo books_disk
    else
        echo disk
    fi
}

# Not while an install may be at the same disks.
installer_status() {
    flock --nonblock 9 || return 0
    for disk in $(installer_disks); do
        say item "$(kind_of_disk "$disk")" "$disk" "$(describe_disk "$disk")"
    done
}

# carry TO BOOKS ROOT: the books with the cabinet's identity, and the key that it trusts.
carry() {
    rm -rf "$1.new" && mkdir -p "$1.new/system" && cp -a "$2" "$1.new/reefcade" || return 1
    if [ -z "$3" ]; then
        :
    elif [ -f "$3/system/reefcade.ini" ]; then
        cp -a "$3/system" "$1.new/" || return 1
    else
        key=$(config=$3/etc/reefcade.ini config_value publisher_key)
        [ "${key#/}" != "$key" ] || key=/etc/$key
        [ ! -f "$3$key" ] || cp "$3$key" "$1.new/system/reefcade.pub" || return 1
        # With no key the cabinet says so, but with a name that leads nowhere it would not start.
        edit='s|^ *publisher_key *=.*|publisher_key = /etc/reefcade.pub|I'
        [ -f "$1.new/system/reefcade.pub" ] || edit='/^ *publisher_key *=/Id'
        sed "$edit" "$3/etc/reefcade.ini" >"$1.new/system/reefcade.ini" || return 1
    fi
    # Whoever can boot the PC from a stick is its administrator, and may have forgotten the PIN.
    chown -R -h reefcade: "$1.new/reefcade" &&
        reefcade-books reset-pin --data-dir "$1.new/reefcade" >&2 &&
        sync --file-system "$1.new" && rm -rf "$1" && mv "$1.new" "$1" && sync /data
}

# The disk's own books come first, since it may have earned on after a try that was cut short.
carry_books() {
    mount_old "$1" ro,noload
    unmount_old
    was_seen=$old_books
    mount_old "$1" ro
    is_safe=yes
    if [ -n "$was_seen$old_books" ]; then
        { [ -n "$old_books" ] && carry "$carried" "$old_books" "$old_root"; } || is_safe=
    elif [ ! -d "$carried" ] && stick_has_books; then
        carry "$carried" /data/reefcade /data || is_safe=
        is_own=yes
    fi
    unmount_old
    [ -n "$is_safe" ] || refuse not_carried
}

# The books get their name last, so that half a copy is never taken for them.
deliver_books() {
    new=$(mktemp -d /run/reefcade-new-XXXXXX)
    mount "$(partition_of "$1" data)" "$new"
    attempt not_installed cp -a "$carried/system" "$new/system"
    attempt not_installed cp -a "$carried/reefcade" "$new/arriving"
    attempt not_installed sync --file-system "$new"
    mv "$new/arriving" "$new/reefcade"
    umount "$new"
}

# The stick must not start another PC as this cabinet.
forget_books() {
    gone=$(mktemp -d /data/installed-XXXXXX)
    [ ! -d "$carried" ] || mv "$carried" "$gone/carried"
    [ -z "${is_own:-}" ] || mv /data/reefcade /data/system "$gone"
    sync /data
    rm -rf "$gone"
    sync --file-system /data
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
    carry_books "$1"
    write_partitions "$1"
    [ ! -d "$carried" ] || deliver_books "$1"
    write_system "$1"
    forget_books
    # shellcheck disable=SC2034 # end_request reads it
    is_last=yes
    conclude 'done' installed
    sleep 10
    systemctl start --no-block --job-mode=replace-irreversibly poweroff.target
}
