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
# starts. A test that plays on the real clock is ALONE, so that no other starves it.
function(reef_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ALONE" "" "SOURCES;USES;RUNS")
    reef_program(test_${name} SOURCES test_${name}.c ${arg_SOURCES} USES test_support ${arg_USES})
    if(arg_RUNS)
        add_dependencies(test_${name} ${arg_RUNS})
    endif()
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ${arg_ALONE})
endfunction()
