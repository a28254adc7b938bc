#!/bin/sh
# What goes from a stick to the crypto board, and the IO board's firmware.
# shellcheck disable=SC2154 # answers.sh and sticks.sh set books, scratch and stick

# On the image these two are links to the data partition.
config=$(realpath -m /etc/reefcade.ini)
trusted=$(realpath -m /etc/reefcade.pub)

shipped() {
    echo "$(dirname "$(command -v reefcade)")/../share/reefcade/$1"
}

config_value() {
    sed -n "s/^ *$1 *= *\([^;[:space:]]*\).*/\1/Ip" "$config"
}

# config_set KEY VALUE, under [boards].
config_set() {
    sed -e "/^ *$1 *=/Id" -e "/^ *\[boards\]/Ia $1 = $2" "$config" >"$config.new"
    replace "$config.new" "$config"
}

replace() {
    chmod 644 "$1"
    sync "$1"
    mv "$1" "$2"
    sync "$(dirname "$2")"
}

plays_demo() {
    [ "$(config_value crypto)" = sim ]
}

# crypto_diag COMMAND...: always at the real board.
crypto_diag() {
    port=$(config_value crypto)
    ! plays_demo || port=auto
    as_cabinet reefcade-diag crypto "$@" --port "${port:-auto}" --data-dir "$books"
}

# A key that the cabinet could not read would keep it from starting, and the menu from opening.
check_publisher() {
    ! cmp -s "$1" "$(shipped demo-keys/publisher.pub)" || refuse demo_key
    as_cabinet cp "$1" "$scratch/.trial.pub"
    printf '[boards]\ncrypto = %s\npublisher_key = .trial.pub\n' "$scratch/.no-port" |
        as_cabinet tee "$scratch/.trial.ini" >/dev/null
    attempt bad_key as_cabinet reefcade --config "$scratch/.trial.ini" --data-dir "$scratch/.trial" \
        --headless --load 1 --seconds 0
}

trust_publisher() {
    as_cabinet cat "$1" >"$trusted.new"
    replace "$trusted.new" "$trusted"
    config_set publisher_key /etc/reefcade.pub
    ! plays_demo || config_set crypto auto
}

verb_publisher() {
    stick_fetch "$1"
    check_publisher "$scratch/$1"
    pause_cabinet pairing
    trust_publisher "$scratch/$1"
    finish trusted
}

# For an operator who is their own publisher. The keys are not kept.
verb_keys() {
    stick_find "$1"
    stick_let_go
    # In memory, so that the signing key never reaches the disk.
    rmdir "$scratch"
    scratch=$(mktemp -d /run/reefcade-keys-XXXXXX)
    chown reefcade: "$scratch"
    stick_fetch "$1"
    check_publisher "$scratch/$1/publisher.pub"
    pause_cabinet pairing
    attempt not_paired crypto_diag provision --keys "$scratch/$1"
    attempt not_paired crypto_diag pair --keys "$scratch/$1"
    trust_publisher "$scratch/$1/publisher.pub"
    finish paired
}

verb_permit() {
    stick_fetch "$1"
    pause_cabinet pairing
    attempt not_paired crypto_diag pair --permit "$scratch/$1"
    finish paired
}

verb_request() {
    stick_mount rw
    pause_cabinet requesting
    name=reefcade-$(cut -c 1-8 /etc/machine-id).request
    attempt no_request crypto_diag request -o "$scratch/$name"
    if ! as_cabinet cp "$scratch/$name" "$stick/$name"; then
        stick_check_present
        rm -f "$stick/$name"
        refuse full
    fi
    stick_unmount
    finish requested "$name"
}

verb_pack() {
    key=$(config_value publisher_key)
    [ -n "$key" ] || refuse no_publisher
    stick_fetch "$1"
    (cd /etc && as_cabinet install -D "$key" "$scratch/.keys/publisher.pub")
    attempt bad_pack as_cabinet reefcade-pack verify "$scratch/$1" --keys "$scratch/.keys"
    pause_cabinet uploading
    attempt not_uploaded crypto_diag upload "$scratch/$1"
    ! plays_demo || config_set crypto auto
    finish uploaded
}

verb_source() {
    case $1 in
    sim) ;;
    auto) [ -n "$(config_value publisher_key)" ] || refuse no_publisher ;;
    *) refuse unknown "$1" ;;
    esac
    pause_cabinet restarting
    config_set crypto "$1"
    finish restarting
}

# The serial ports of boards that say they are a Mega 2560, or a copy with a CH340.
mega_ports() {
    for port in /dev/ttyACM* /dev/ttyUSB*; do
        [ -c "$port" ] || continue
        case $(udevadm info --query=property --property=ID_VENDOR_ID,ID_MODEL_ID --value "$port" | sort | tr '\n' ' ') in
        '0010 2341 ' | '0042 2341 ' | '0010 2a03 ' | '0042 2a03 ' | '1a86 7523 ') echo "$port" ;;
        esac
    done
}

# -D: no chip erase, which would take the counts in the EEPROM with it.
flash() {
    as_cabinet timeout 60 avrdude -qq -p m2560 -c wiring -P "$1" -b 115200 -D \
        -U "flash:w:$(shipped io-board.hex):i"
}

verb_firmware() {
    command -v avrdude >/dev/null || refuse no_avrdude
    case $(realpath -m "$1") in
    /dev/ttyACM[0-9]* | /dev/ttyUSB[0-9]*) ;;
    *) refuse no_io_board ;;
    esac
    pause_cabinet flashing
    # A board whose auto-reset is cut listens only when somebody presses RESET.
    flash "$1" || attempt not_flashed flash "$1"
    finish flashed
}

# For a board that is blank, half flashed or of another protocol, which has no buttons to ask with.
# Another device may have the same USB chip, so it is done only where there is no doubt.
verb_rescue_firmware() {
    ports=$(mega_ports)
    if [ "$(echo "$ports" | wc -w)" -ne 1 ] || grep -qi '^ *\[device' "$config"; then
        refuse no_io_board
    fi
    verb_firmware "$ports"
}
