# The sanitizers have an allocator of their own, which holds on to what is freed.
if(NOT REEF_SANITIZE)
    reef_test(endurance USES soak RUNS reefcade-soak)
endif()
