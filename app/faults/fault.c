#include "app/faults/fault.h"

#include <stdarg.h>
#include <stdio.h>

const FaultInfo FAULTS[FAULT_COUNT] = {
    [FAULT_IO_MISSING] = {"E10", FAULT_HALTS, "IO board not found",
                          "Check the cable and the power supply of the board or encoder."},
    [FAULT_IO_PROTOCOL] = {"E11", FAULT_HALTS, "IO board speaks another protocol",
                           "Flash the firmware that came with this program."},
    [FAULT_IO_KIND] = {"E12", FAULT_HALTS, "Books and IO board do not match",
                       "Connect the real board, or set io = sim in the configuration."},
    [FAULT_IO_MEMORY] = {"E13", FAULT_HALTS, "IO board's memory is worn out",
                         "Replace the IO board."},
    [FAULT_IO_CHANGED] = {"E14", FAULT_NOTICE, "IO board was changed",
                          "Note the meters. Counting goes on from here."},
    [FAULT_IO_COUNT] = {"E15", FAULT_NOTICE, "IO board gave an impossible count",
                        "Compare the books with the meters, and replace the board if it recurs."},
    [FAULT_IO_RESTARTED] = {"E16", FAULT_NOTICE, "Board or acceptor restarted",
                            "If it recurs, check its power supply and earthing."},
    [FAULT_WIRING_ADOPTED] = {"E17", FAULT_NOTICE, "Wiring was taken from the IO board",
                              "See the log of settings for what changed."},
    [FAULT_NOTCH_INVERTED] = {"E18", FAULT_NOTICE, "Notch sensor is the wrong way round",
                              "Change invert_notch for the seat in the fault log."},
    [FAULT_COIN_LOCKED_OUT] = {"E19", FAULT_NOTICE, "Coin taken while locked out",
                               "Check the acceptor's enable line and its polarity, if it has one."},
    [FAULT_CRYPTO_MISSING] = {"E20", FAULT_HALTS, "Crypto board not found",
                              "Check the crypto board's USB cable, and give it time to start."},
    [FAULT_CRYPTO_PROTOCOL] = {"E21", FAULT_HALTS, "Crypto board speaks another protocol",
                               "Install the board program that came with this one."},
    [FAULT_CRYPTO_REFUSED] = {"E22", FAULT_HALTS, "Crypto board is not paired",
                              "Pair the board with this cabinet."},
    [FAULT_PACK] = {"E23", FAULT_HALTS, "Game pack cannot be used",
                    "Put a whole pack from this cabinet's publisher on the crypto board."},
    [FAULT_GROUP] = {"E24", FAULT_NOTICE, "Next scene cannot be loaded",
                     "Put the pack on the crypto board again."},
    [FAULT_NO_PUBLISHER] = {"E25", FAULT_HALTS, "No publisher is trusted",
                            "Name the publisher's key in the configuration, and start again."},
    [FAULT_BOOKS] = {"E30", FAULT_HALTS, "Books cannot be saved",
                     "Free some space on the disk, or make it writable again."},
    [FAULT_BOOKS_RESTORED] = {"E31", FAULT_NOTICE, "Books were restored",
                              "Settle what players are owed, and have the disk checked."},
    [FAULT_BACKUP] = {"E32", FAULT_NOTICE, "Backup failed", "Free some space on the disk."},
    [FAULT_BOOKS_UNREADABLE] =
        {"E33", FAULT_HALTS, "Books cannot be read",
         "Have the disk checked. The books are kept, and are tried again every second."},
    [FAULT_PRICE_LOST] = {"E34", FAULT_HALTS, "Settings were lost",
                          "Check the settings in the service menu, then set or confirm the price."},
    [FAULT_CLOCK] = {"E35", FAULT_BANNER, "Clock is wrong",
                     "Set the date and time, and check the PC's clock battery."},
    [FAULT_CLOCK_JUMPED] = {"E36", FAULT_NOTICE, "Clock has jumped", "Check the date and time."},
    [FAULT_COIN_STUCK] = {"E40", FAULT_AT_SEAT, "Coin line stuck",
                          "Clear the acceptor, and check its NO/NC switch and wiring."},
    [FAULT_TICKET_JAM] =
        {"E41", FAULT_AT_SEAT, "Tickets empty or jammed",
         "Refill or clear the dispenser, or check its motor and notch sensor. Then restart it."},
    [FAULT_TICKETS_UNASKED] =
        {"E42", FAULT_AT_SEAT, "Ticket motor runs unasked",
         "Check the motor's driver and wire, and invert_motor. Then restart the dispenser."},
    [FAULT_NOTCH_CHATTER] = {"E43", FAULT_AT_SEAT, "Notch sensor chatters",
                             "Clean the sensor and check its wire. Then restart the dispenser."},
    [FAULT_MASTER_ENABLE] = {"E44", FAULT_AT_SEAT, "Tickets do not stop",
                             "Unplug this dispenser, and check the master enable. If no tickets "
                             "come, check the notch sensor."},
    [FAULT_TICKETS_WAIT] = {"E45", FAULT_AT_SEAT, "Tickets must wait",
                            "The dispensers' supply is cut. Mend the seat that shows E42."},
    [FAULT_PULSE_REFUSED] =
        {"E46", FAULT_AT_SEAT, "Coin not counted",
         "Set the acceptor's pulse, or change the setting that the fault log names."},
    [FAULT_COIN_CHATTER] =
        {"E47", FAULT_AT_SEAT, "Coin line chatters",
         "Check the coin line's plug and ground, and settle the seat's credits."},
    [FAULT_COIN_SILENT] =
        {"E48", FAULT_NOTICE, "No coins arrive",
         "Try a coin. If it does not count, check the acceptor, its wires, and invert_accept."},
    [FAULT_TILT] = {"E50", FAULT_BANNER, "Tilt", "Coins are taken again after 10 seconds."},
    [FAULT_DOOR] = {"E51", FAULT_BANNER, "Door open", "Close the door."},
    [FAULT_WIN_HELD] = {"E52", FAULT_AT_SEAT, "Big win is held",
                        "Approve it or pay it by hand, under Tickets owed in the service menu."},
    [FAULT_NO_DISPENSER] =
        {"E53", FAULT_AT_SEAT, "Tickets wait for the attendant",
         "Pay them by hand, and clear them under Tickets owed in the service menu."},
    [FAULT_NO_SCREEN] = {"E60", FAULT_HALTS, "No screen",
                         "Switch the monitor on, and check its cable."},
    [FAULT_NO_SOUND] =
        {"E61", FAULT_IN_MENU, "No sound",
         "Check the speakers' cable, or choose another output in the speakers' test."},
    [FAULT_IO_WRONG_DEVICE] =
        {"E70", FAULT_HALTS, "Wrong device on the IO board's port",
         "Plug the right board in there, or correct its port in the configuration."},
    [FAULT_IO_WIRING] = {"E71", FAULT_HALTS, "IO board's wiring is unknown",
                         "Take the strap off its pin 40, or update this program."},
    [FAULT_IO_OUTDATED] = {"E72", FAULT_IN_MENU, "IO board's firmware is old",
                           "Flash the firmware that came with this program."},
    [FAULT_IO_SEATS] = {"E73", FAULT_BANNER, "IO board has too few seats",
                        "Set fewer seats, or add a board. On our own, take the strap off pin 41."},
    [FAULT_DEVICE_LOST] = {"E74", FAULT_AT_SEAT, "Device not found",
                           "Check the power and the cable of the device that the fault log names."},
    [FAULT_DEVICE_NEEDS_CARE] = {"E75", FAULT_AT_SEAT, "Acceptor needs attention",
                                 "See to the acceptor. The fault log says what is wrong."},
    [FAULT_MONEY_UNACCOUNTED] =
        {"E76", FAULT_NOTICE, "Money may not have been booked",
         "Compare the cash box with the accounts, and make it good to the player."},
    [RECORD_PAID_BY_HAND] = {"L01", FAULT_RECORD, "Tickets paid by hand",
                             "The seat is no longer owed them."},
    [RECORD_PERIOD_CLOSED] = {"L02", FAULT_RECORD, "Period closed",
                              "Its record is kept in the accounts."},
    [RECORD_PIN] = {"L03", FAULT_RECORD, "PIN", "The administrator can remove a forgotten one."},
    [RECORD_VISIT] = {"L04", FAULT_RECORD, "Dispenser restarted", "An attendant has seen to it."},
    [RECORD_DISPENSER_STOPPED] = {"L05", FAULT_RECORD, "Dispenser stopped",
                                  "It gave no notch, and waits for an attendant."},
    [RECORD_WIN_APPROVED] = {"L06", FAULT_RECORD, "Held win approved", "The dispenser pays it."},
    [RECORD_PRICE_CONFIRMED] = {"L10", FAULT_RECORD, "Price confirmed", "Coins are taken again."},
    [RECORD_LOSS_CONFIRMED] = {"L09", FAULT_RECORD, "Loss-making settings confirmed",
                               "Check the payout in the accounts."},
};

FaultNote fault_note(Fault fault, uint8_t seat, const char *format, ...)
{
    FaultNote note = {.fault = fault, .seat = seat};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.detail, sizeof note.detail, format, arguments);
    va_end(arguments);
    return note;
}
