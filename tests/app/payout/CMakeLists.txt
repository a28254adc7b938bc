reef_test(payout USES payout RUNS demo_pack)
