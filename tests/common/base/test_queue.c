#include "common/base/queue.h"

#include <sched.h>

#include "common/base/worker.h"
#include "tests/support/test.h"

enum { ITEM_COUNT = 20000 };

/* Wide enough to be torn, were it copied while being written. */
typedef struct QueueItem {
    uint32_t copies[64];
} QueueItem;

typedef struct Sender {
    Queue *queue;
    Mailbox *mailbox;
    uint32_t sent;
} Sender;

static void a_queue_holds_exactly_its_capacity(void **state)
{
    (void)state;
    Queue *queue = queue_new(3, sizeof(int));
    for (int round = 0; round < 5; round++) {
        for (int i = 0; i < 4; i++) {
            assert_int_equal(queue_push(queue, &i), i < 3);
        }
        int item = -1;
        for (int i = 0; i < 3; i++) {
            assert_true(queue_pop(queue, &item));
            assert_int_equal(item, i);
        }
        assert_false(queue_pop(queue, &item));
    }
    queue_free(queue);
}

static void a_mailbox_gives_the_newest_value_once(void **state)
{
    (void)state;
    Mailbox *mailbox = mailbox_new(sizeof(int));
    int value = 7;
    assert_false(mailbox_take(mailbox, &value));
    assert_int_equal(value, 7);
    mailbox_post(mailbox, &(int){1});
    mailbox_post(mailbox, &(int){2});
    assert_true(mailbox_take(mailbox, &value));
    assert_int_equal(value, 2);
    assert_false(mailbox_take(mailbox, &value));
    mailbox_free(mailbox);
}

static void send_one(void *context)
{
    Sender *sender = context;
    QueueItem item;
    for (size_t i = 0; i < COUNT_OF(item.copies); i++) {
        item.copies[i] = sender->sent + 1;
    }
    mailbox_post(sender->mailbox, &item);
    if (queue_push(sender->queue, &item)) {
        sender->sent++;
    } else {
        sched_yield();
    }
}

static uint32_t number_of(const QueueItem *item)
{
    assert_memory_equal(item->copies, item->copies + 1, sizeof *item - sizeof item->copies[0]);
    return item->copies[0];
}

static void values_cross_threads_whole_and_in_order(void **state)
{
    (void)state;
    static Sender sender;
    sender = (Sender){queue_new(100, sizeof(QueueItem)), mailbox_new(sizeof(QueueItem)), 0};
    Worker *worker = worker_start("sender", send_one, &sender);
    uint32_t newest = 0;
    for (uint32_t received = 0; received < ITEM_COUNT;) {
        QueueItem item;
        if (queue_pop(sender.queue, &item)) {
            assert_int_equal(number_of(&item), ++received);
        } else {
            sched_yield();
        }
        if (mailbox_take(sender.mailbox, &item)) {
            assert_true(number_of(&item) >= newest);
            newest = number_of(&item);
        }
        assert_true(newest >= received);
    }
    worker_stop(worker);
    queue_free(sender.queue);
    mailbox_free(sender.mailbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queue_holds_exactly_its_capacity),
        cmocka_unit_test(a_mailbox_gives_the_newest_value_once),
        cmocka_unit_test(values_cross_threads_whole_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
