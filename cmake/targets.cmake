# The three kinds of target. Each names its SOURCES and the targets that it USES.

# Programs look for the demo pack in ../share/reefcade, seen from their own folder.
set(REEF_SHARE ${PROJECT_BINARY_DIR}/share/reefcade)
if(REEF_SHARE_FROM)
    file(CREATE_LINK ${REEF_SHARE_FROM} ${PROJECT_BINARY_DIR}/share SYMBOLIC)
else()
    file(MAKE_DIRECTORY ${REEF_SHARE})
endif()

function(reef_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

# Programs named reefcade* are the product and go to bin/; those that only the build or the tests
# run go to libexec/.
function(reef_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    if(NOT name MATCHES "^reefcade")
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
    endif()
endfunction()

# One cmocka program, from test_NAME.c and any further SOURCES. RUNS lists the programs that it
# starts.
#
# A test of threads, ports or devices on the REAL_CLOCK fails if it is starved, and yet mostly
# waits. So only one of them runs at a time, and all other tests run beside it at a lower priority.
# They are started first, since together they take longest.
#
# A test of BALANCE plays for hours to measure a game, through code that other tests cover. The
# sanitizers' preset leaves it out, since it would take minutes there to find the same figures.
function(reef_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "REAL_CLOCK;BALANCE" "" "SOURCES;USES;RUNS")
    if(arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "reef_test(${name}) does not know ${arg_UNPARSED_ARGUMENTS}")
    endif()
    reef_program(test_${name} SOURCES test_${name}.c ${arg_SOURCES} USES test_support ${arg_USES})
    if(arg_RUNS)
        add_dependencies(test_${name} ${arg_RUNS})
    endif()
    if(arg_REAL_CLOCK)
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK real_clock LABELS real_clock COST 1000)
    else()
        add_test(NAME ${name} COMMAND nice -n 5 $<TARGET_FILE:test_${name}>)
    endif()
    if(arg_BALANCE)
        set_tests_properties(${name} PROPERTIES LABELS balance COST 500)
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT REEF_SKIP_LIST=${REEF_SKIP_LIST})
endfunction()

# test_skip() adds a line to this file, and ctest prints it after the tests.
set(REEF_SKIP_LIST ${PROJECT_BINARY_DIR}/skipped-tests.txt)
file(CONFIGURE OUTPUT CTestCustom.cmake CONTENT [[
set(CTEST_CUSTOM_PRE_TEST "truncate --size=0 \"@REEF_SKIP_LIST@\"")
set(CTEST_CUSTOM_POST_TEST "sort --unique \"@REEF_SKIP_LIST@\"")
]] @ONLY)
