# Nobody installs a build with sanitizers.
if(NOT REEF_SANITIZE)
    reef_test(install USES base RUNS manuals demo_pack)
endif()
