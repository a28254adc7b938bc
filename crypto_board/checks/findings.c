#include "crypto_board/checks/findings.h"

#define BAD_BLOCK "slot {slot} has a bad block at byte {offset}, {count} of {total} in all: "

const FindingKind CRYPTO_FINDINGS[CRYPTO_FINDING_COUNT] = {
    [CRYPTO_FOUND_NO_STATUS] = {"no-status", GRADE_FAIL, "{text}: restart the board"},
    [CRYPTO_FOUND_IDENTITY] = {"identity", GRADE_PASS, "board {text} is provisioned"},
    [CRYPTO_FOUND_STORE_DAMAGED] = {"store-damaged", GRADE_FAIL,
                                    "the board's store is damaged ({text}): replace its SD card"},
    [CRYPTO_FOUND_UNPROVISIONED] =
        {"unprovisioned", GRADE_FAIL,
         "board {text} is not provisioned: pair it, with the publisher's keys or permit"},
    [CRYPTO_FOUND_OTHER_PUBLISHER] = {"other-publisher", GRADE_FAIL,
                                      "the board is of another publisher, {text}: check the "
                                      "cabinet's publisher_key, or fit the right board"},

    [CRYPTO_FOUND_PAIRED] = {"paired", GRADE_PASS, "paired with this cabinet, {text}"},
    [CRYPTO_FOUND_PAIRED_UNCHECKED] = {"paired-unchecked", GRADE_WARNING,
                                       "paired with cabinet {text}, which may not be this one: "
                                       "give the cabinet's data directory"},
    [CRYPTO_FOUND_UNPAIRED] =
        {"unpaired", GRADE_FAIL,
         "the board is unpaired: pair it, with the publisher's keys or permit"},
    [CRYPTO_FOUND_OTHER_CABINET] = {"other-cabinet", GRADE_FAIL,
                                    "the board is paired with another cabinet, {text}: fit this "
                                    "cabinet's own board, or pair this one anew"},

    [CRYPTO_FOUND_ACTIVE] = {"active-pack", GRADE_PASS,
                             "slot {slot} is active, with pack {text}, {bytes} bytes"},
    [CRYPTO_FOUND_NO_PACK] = {"no-pack", GRADE_FAIL, "the board has no pack: upload one"},
    [CRYPTO_FOUND_ACTIVE_UNFIT] =
        {"unfit-pack", GRADE_FAIL,
         "the active pack, in slot {slot}, is unfit ({text}): upload it again, or roll back"},
    [CRYPTO_FOUND_SPARE] = {"spare-pack", GRADE_PASS,
                            "slot {slot} is spare, with pack {text}, {bytes} bytes"},
    [CRYPTO_FOUND_NO_SPARE] = {"no-spare", GRADE_PASS, "slot {slot} is spare, and empty"},
    [CRYPTO_FOUND_SPARE_UNFIT] =
        {"unfit-spare", GRADE_WARNING,
         "the spare pack, in slot {slot}, is unfit ({text}): the board cannot roll back"},
    [CRYPTO_FOUND_PART_UPLOAD] =
        {"part-upload", GRADE_WARNING,
         "an upload of {text} stopped at {percent}%: upload it again to go on"},

    [CRYPTO_FOUND_NO_BLOCKS] = {"no-blocks", GRADE_UNTESTED, "there is no pack to read"},
    [CRYPTO_FOUND_BLOCKS_WELL] =
        {"blocks-well", GRADE_PASS,
         "slot {slot} is as the publisher signed it, in {total} block{total:s}"},
    [CRYPTO_FOUND_BAD_BLOCK] = {"bad-block", GRADE_FAIL,
                                BAD_BLOCK
                                "upload the pack again; if it recurs, replace the board's SD card"},
    [CRYPTO_FOUND_BAD_SPARE_BLOCK] = {"bad-spare-block", GRADE_WARNING,
                                      BAD_BLOCK
                                      "the board cannot roll back, and its SD card may be failing"},
    [CRYPTO_FOUND_UNREADABLE] = {"unreadable", GRADE_FAIL,
                                 "slot {slot} cannot be read from byte {offset} ({text}): check "
                                 "the cable, then upload the pack again"},
    [CRYPTO_FOUND_SPARE_UNREADABLE] = {"unreadable-spare", GRADE_WARNING,
                                       "slot {slot} cannot be read from byte {offset} ({text}): "
                                       "the board may be unable to roll back"},
    [CRYPTO_FOUND_THROUGHPUT] = {"throughput", GRADE_PASS,
                                 "{bytes} bytes came in {ms} ms, {kb_per_second} kB/s"},

    [CRYPTO_FOUND_SLOW] =
        {"slow-board", GRADE_FAIL,
         "the pack came at only {kb_per_second} kB/s: check the cable, and the board's SD card"},
    [CRYPTO_FOUND_PROVISIONED] = {"provisioned", GRADE_PASS, "the board is provisioned"},
    [CRYPTO_FOUND_REQUESTED] = {"requested", GRADE_PASS,
                                "send {text} to the publisher, for a permit"},
    [CRYPTO_FOUND_PERMIT_TAKEN] = {"permit-taken", GRADE_PASS, "the board has taken the permit"},
    [CRYPTO_FOUND_UPLOADED] = {"uploaded", GRADE_PASS,
                               "the pack is active in slot {slot}; {sent} bytes had to be sent"},
    [CRYPTO_FOUND_ROLLED_BACK] = {"rolled-back", GRADE_PASS, "slot {slot} is active again"},
    [CRYPTO_FOUND_JOB_FAILED] = {"job-failed", GRADE_FAIL, "{text}"},
};
