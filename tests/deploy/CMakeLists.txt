# Nobody installs a build with sanitizers.
if(NOT REEF_SANITIZE)
    reef_test(install USES base RUNS manuals demo_pack)
    reef_test(disk_image USES words RUNS demo_pack reefcade reefcade-books reefcade-notice)
endif()
