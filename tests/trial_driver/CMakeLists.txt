get_property(shipped GLOBAL PROPERTY REEF_DRIVERS)
reef_driver_list(trial_driver_list ${shipped} trial)

# Builds one of the product's programs again, into libexec/. Being linked as an object, the longer
# list of drivers takes the place of the one in the product's libraries.
function(copy_with_trial_driver copy program)
    get_target_property(folder ${program} SOURCE_DIR)
    get_target_property(sources ${program} SOURCES)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND ${folder}/)
    reef_program(${copy} SOURCES ${sources} $<TARGET_OBJECTS:trial_driver_list>
        USES ${libraries} driver_trial)
endfunction()

copy_with_trial_driver(trial_driver_cabinet reefcade)
copy_with_trial_driver(trial_driver_books reefcade-books)
reef_test(trial_driver REAL_CLOCK USES test_run RUNS trial_driver_cabinet trial_driver_books)
