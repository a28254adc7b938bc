/* The crypto board's checks of its line and its speed, over a cable that is spoilt. */
#include "tests/support/test.h"

#include "common/link/faulty.h"
#include "common/link/wrapper.h"
#include "crypto_board/checks/selftest.h"
#include "crypto_board/sim/sim.h"

typedef struct Throttle {
    TransportWrapper wrapper;
    size_t allowed; /* bytes that may still be read in this step */
} Throttle;

static ptrdiff_t throttle_read(Transport *self, uint8_t *out, size_t capacity)
{
    Throttle *throttle = (Throttle *)self;
    Transport *inner = throttle->wrapper.inner;
    const ptrdiff_t count =
        inner->read(inner, out, capacity < throttle->allowed ? capacity : throttle->allowed);
    throttle->allowed -= count > 0 ? (size_t)count : 0;
    return count;
}

static ptrdiff_t throttle_write(Transport *self, Bytes bytes)
{
    Transport *inner = ((Throttle *)self)->wrapper.inner;
    return inner->write(inner, bytes);
}

/* How the checks stand after half a minute of reading. */
static void assert_grades(size_t bytes_a_ms, float drop, Grade throughput, Grade line)
{
    Error error;
    CryptoSim *sim = crypto_sim_new(&(CryptoSimOptions){.data_dir = test_scratch("").text}, &error);
    assert_done(sim, error);
    Throttle *throttle = memory_new(1, sizeof *throttle);
    throttle->wrapper = wrapper_around(crypto_sim_cable(sim));
    throttle->wrapper.transport.read = throttle_read;
    throttle->wrapper.transport.write = throttle_write;
    AdminClient *client = admin_client_new(&throttle->wrapper.transport);
    CryptoSelftest test = crypto_selftest_begin((CryptoTestPlan){.reads = true}, 0);
    for (Micros now = 0; now < SECONDS(30); now += MILLISECONDS(10)) {
        faulty_set(throttle->wrapper.inner, (LinkFaults){.drop = test.has_status ? drop : 0});
        throttle->allowed = 10 * bytes_a_ms;
        crypto_sim_run(sim);
        admin_client_run(client, now);
        crypto_selftest_step(&test, client, now);
    }
    Findings findings = {0};
    crypto_selftest_judge(&test, client, &findings);
    assert_int_equal(findings_grade(&findings, "throughput"), throughput);
    assert_int_equal(findings_grade(&findings, "line"), line);
    crypto_selftest_abandon(&test);
    admin_client_free(client);
    crypto_sim_free(sim);
}

static void a_plain_serial_line_passes_and_a_slow_or_lossy_one_fails(void **state)
{
    (void)state;
    assert_grades(50, 0, GRADE_PASS, GRADE_PASS);
    assert_grades(15, 0, GRADE_FAIL, GRADE_PASS);
    assert_grades(200, 0.02F, GRADE_PASS, GRADE_FAIL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_serial_line_passes_and_a_slow_or_lossy_one_fails)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
