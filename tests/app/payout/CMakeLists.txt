reef_test(payout USES payout RUNS demo_pack)
reef_test(skill_pays BALANCE USES payout RUNS demo_pack)
reef_test(aim_pays BALANCE USES payout RUNS demo_pack)
reef_test(blind_ways BALANCE USES payout RUNS demo_pack)
