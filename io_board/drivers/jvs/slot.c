#include "io_board/drivers/jvs/slot.h"

enum {
    /* The books allow the same. */
    COINS_AT_ONCE = 20,
    COINS_A_SECOND = 50,
    ADDS_TRIED = 6,
    STUCK_AFTER = 20,
};

static const Micros STUCK_RETRY = SECONDS(1);
static const Micros LONGEST_TEST_GAP = SECONDS(1);

bool jvs_slot_is_stuck(const JvsSlot *slot)
{
    return slot->habits.vain_changes >= STUCK_AFTER;
}

static bool marks(const JvsSlot *slot, const JvsSlotTerms *terms)
{
    return terms->may_mark && !slot->habits.cannot_add;
}

static uint32_t total_of(const JvsSlot *slot)
{
    return slot->start + slot->given + slot->held;
}

static int wanted_count(const JvsSlot *slot, const JvsSlotTerms *terms)
{
    const int without_spare = slot->count - slot->spare;
    if (!slot->has_books) {
        return without_spare;
    }
    if (marks(slot, terms)) {
        const uint32_t total = total_of(slot);
        return total == terms->booked ? 0 : JVS_MARK + (int)(total % JVS_MODULUS);
    }
    /* Coins are safer on the board than in memory, so they wait there while the books are busy. */
    return slot->start + slot->given == terms->booked ? 0 : without_spare;
}

/* What the count would be if no coin had come. The change was made, or it was not, or the board has
 * been cleared. Of those that fit, the highest gives the fewest coins, so none is ever invented. */
static int find_base(JvsSlot *slot, int count)
{
    const int changed = slot->count + slot->change;
    /* A small subtraction and as many new coins look like no change, so there the board's word is
     * taken. But never twice running: one that only says so would give credit without end. */
    if (count >= slot->count && slot->change < 0 && slot->count < JVS_MARK && slot->acknowledged &&
        slot->habits.subtracts) {
        slot->habits.subtracts = false;
        return changed;
    }
    if (count < slot->count && slot->change < 0) {
        slot->habits.subtracts = true;
    }
    const int unchanged = slot->count <= count ? slot->count : 0;
    return changed <= count && changed > unchanged ? changed : unchanged;
}

static void learn_habits(JvsSlot *slot, int base)
{
    JvsSlotHabits *habits = &slot->habits;
    if (base != slot->count) {
        habits->vain_changes = 0;
        habits->adds = habits->adds || base > slot->count;
    } else if (slot->change != 0 && !jvs_slot_is_stuck(slot)) {
        habits->vain_changes++;
    }
    if (slot->change > 0 && !habits->adds && habits->vain_changes >= ADDS_TRIED) {
        habits->cannot_add = true;
        habits->vain_changes = 0;
    }
}

static void take_rise(JvsSlot *slot, int count, bool testing, Micros now)
{
    const int base = find_base(slot, count);
    learn_habits(slot, base);
    if (base != slot->count) {
        slot->spare = 0;
    }
    const int rise = count - base;
    const bool can_be = rise < JVS_MARK &&
                        rise <= COINS_AT_ONCE + (now - slot->read_at) * COINS_A_SECOND / SECONDS(1);
    if (can_be && !testing) {
        slot->held += (uint32_t)rise;
    } else {
        slot->spare = (uint16_t)(slot->spare + rise);
        slot->refused += !can_be;
        slot->tested += can_be ? (uint32_t)rise : 0;
    }
}

static void open_books(JvsSlot *slot, const JvsSlotTerms *terms)
{
    slot->has_books = true;
    slot->start = terms->booked;
    if (terms->books_are_new || slot->inherited >= JVS_MARK + 2 * JVS_MODULUS) {
        slot->refused += slot->inherited > 0;
    } else if (slot->inherited >= JVS_MARK) {
        slot->held += (slot->inherited - terms->booked) % JVS_MODULUS;
    } else {
        slot->held += slot->inherited;
    }
}

/* How many of the coins that are held no later run would take for new ones. */
static uint32_t safe_to_give(const JvsSlot *slot, const JvsSlotTerms *terms)
{
    if (slot->count >= JVS_MARK) {
        return (slot->count - total_of(slot)) % JVS_MODULUS == 0 ? slot->held : 0;
    }
    return !marks(slot, terms) && slot->held > slot->count ? slot->held - slot->count : 0;
}

void jvs_slot_read(JvsSlot *slot, uint16_t count, const JvsSlotTerms *terms, Micros now)
{
    if (slot->seen) {
        /* What came before the test, or while the board was away, is a player's. */
        const bool is_watched = slot->was_testing && now - slot->read_at < LONGEST_TEST_GAP;
        take_rise(slot, count, terms->testing && is_watched, now);
    } else {
        slot->inherited = count;
    }
    slot->seen = true;
    slot->count = count;
    slot->read_at = now;
    slot->was_testing = terms->testing;
    slot->change = 0;
    if (!terms->has_books) {
        return;
    }
    if (!slot->has_books) {
        open_books(slot, terms);
    }
    const uint32_t coins = safe_to_give(slot, terms);
    slot->held -= coins;
    slot->given += coins;
    if (count == wanted_count(slot, terms)) {
        slot->cleared = true;
        slot->habits.vain_changes = 0;
    }
}

int jvs_slot_begin_change(JvsSlot *slot, const JvsSlotTerms *terms, Micros now)
{
    if (!slot->seen || slot->change != 0 || now < slot->retry_at) {
        return 0;
    }
    slot->change = wanted_count(slot, terms) - slot->count;
    slot->acknowledged = false;
    if (jvs_slot_is_stuck(slot)) {
        slot->retry_at = now + STUCK_RETRY;
    }
    return slot->change;
}
