reef_library(test_studio SOURCES studio_fixture.c USES studio_view test_support)
add_dependencies(test_studio demo_pack starter_project)

reef_test(studio_creatures USES test_studio)
