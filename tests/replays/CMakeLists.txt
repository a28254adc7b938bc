reef_test(replays USES cabinet test_run)

# The recordings are made anew, so that tuning the game never makes one stale. A build that borrows
# the Release build's pack replays what that build's program has recorded.
if(REEF_SHARE_FROM)
    cmake_path(GET REEF_SHARE_FROM PARENT_PATH recording_build)
else()
    set(recording_build ${PROJECT_BINARY_DIR})
endif()
target_compile_definitions(test_replays PRIVATE RECORDER="${recording_build}/bin/reefcade")
