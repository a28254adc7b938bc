# One line for each driver: its folder, whose last part is its kind.
set(drivers
    reef
    jvs
    cctalk
    keyboard
    usb
)

# reef_driver_list(TARGET FOLDER...) makes the library behind drivers.h. Each folder has the library
# driver_KIND, which defines the Driver KIND_driver.
function(reef_driver_list target)
    foreach(folder IN LISTS ARGN)
        cmake_path(GET folder FILENAME kind)
        if(NOT TARGET driver_${kind})
            add_subdirectory(${folder})
        endif()
        string(APPEND declarations "extern const Driver ${kind}_driver;\n")
        string(APPEND entries "&${kind}_driver, ")
        list(APPEND libraries driver_${kind})
    endforeach()
    file(CONFIGURE OUTPUT ${target}.c CONTENT [[
#include "io_board/drivers/drivers.h"

@declarations@
const Driver *const DRIVERS[] = {@entries@NULL};
]] @ONLY)
    reef_library(${target} SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${target}.c USES ${libraries})
endfunction()

reef_driver_list(driver_list ${drivers})
reef_library(drivers SOURCES device_list.c drivers.c search.c USES driver_list link_serial)

# For the test that adds a driver to these.
set_property(GLOBAL PROPERTY REEF_DRIVERS ${drivers})
