# The firmware is for another processor than all other targets, so one command builds it whole.
if(REEF_SHARE_FROM)
    add_custom_target(io_firmware)
    return()
endif()

find_program(AVR_GCC avr-gcc REQUIRED)
find_program(AVR_OBJCOPY avr-objcopy REQUIRED)

set(sources chains.c crc32.c direct.c eeprom.c main.c pins.c reset.c strip.c timer.c uart.c)
foreach(target io_core io_protocol)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(files ${target} SOURCES)
    list(TRANSFORM files PREPEND ${folder}/)
    list(APPEND sources ${files})
endforeach()
set(common ${PROJECT_SOURCE_DIR}/common)
list(APPEND sources ${common}/base/bytes.c ${common}/link/frame.c ${common}/link/identity.c)
file(GLOB headers *.h ../core/*.h ../../protocol/*.h ${common}/base/*.h ${common}/link/*.h)

# -O3 doubles the size, of which there is plenty, and takes a fifth off the delay of a press.
set(firmware ${REEF_SHARE}/io-board)
add_custom_command(OUTPUT ${firmware}.elf ${firmware}.hex
    COMMAND ${AVR_GCC} -mmcu=atmega2560 -std=c11 -O3 -flto -mrelax ${REEF_WARNINGS}
        -I${PROJECT_SOURCE_DIR} ${sources} -o ${firmware}.elf
        -Wl,--section-start=.landing=0x20000
    COMMAND ${AVR_OBJCOPY} -O ihex -j .text -j .data -j .landing ${firmware}.elf ${firmware}.hex
    DEPENDS ${sources} ${headers}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Building the IO firmware" VERBATIM)
add_custom_target(io_firmware ALL DEPENDS ${firmware}.elf ${firmware}.hex)
