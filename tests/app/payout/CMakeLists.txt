reef_test(payout USES payout RUNS demo_pack)
reef_test(aim_pays USES payout RUNS demo_pack)
reef_test(blind_ways USES payout RUNS demo_pack)
