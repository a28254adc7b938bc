# What `cmake --install` puts under its prefix; it writes nothing outside that. The folders are
# fixed, since programs find share/reefcade from their own. tools/package takes the component
# "cabinet".

include(cmake/install_manual.cmake)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cabinet)

reef_install_program(reefcade "run a coin-operated arcade table" cabinet)
reef_install_program(reefcade-bench "measure the cabinet's speed" cabinet)
reef_install_program(reefcade-books "read a cabinet's books and change its settings" cabinet)
reef_install_program(reefcade-diag "test a cabinet's boards and wiring" cabinet)
reef_install_program(reefcade-notice "tell of work on the screen while the cabinet is stopped" cabinet)
reef_install_program(reefcade-pack "pack, sign and check a game's art" cabinet)
reef_install_program(reefcade-particles "check, convert and edit particle effects" cabinet)
reef_install_program(reefcade-paths "check, convert and edit the paths of fish" cabinet)
reef_install_program(reefcade-soak "run a simulated cabinet for months, and check it" cabinet)
reef_install_program(reefcade-studio "make a theme: its creatures, waves, scenes, words and pack" cabinet)
reef_install_program(reefcade-board "serve a pack from the crypto board" board)

set(from ${PROJECT_SOURCE_DIR}/deploy/cabinet)
install(FILES ${REEF_SHARE}/demo.pack ${REEF_SHARE}/io-board.hex ${from}/reefcade.ini
              deploy/prometheus/alerts.yml
        DESTINATION share/reefcade)
# The simulated crypto board provisions and pairs itself as whoever runs it, which takes all three
# keys. So they are readable by all, and guard nothing.
install(FILES ${REEF_SHARE}/demo-keys/content.key ${REEF_SHARE}/demo-keys/publisher.pub
              ${REEF_SHARE}/demo-keys/signing.key
        DESTINATION share/reefcade/demo-keys)
install(DIRECTORY ${REEF_SHARE}/examples/koi-pond ${REEF_SHARE}/examples/starter
        DESTINATION share/reefcade/examples)
install(FILES deploy/reefcade-studio.desktop DESTINATION share/applications)
install(FILES CHANGELOG.md README.md DESTINATION share/doc/reefcade)
install(DIRECTORY docs DESTINATION share/doc/reefcade)

install(TARGETS import_helper relay RUNTIME DESTINATION libexec/reefcade)
install(PROGRAMS ${from}/console DESTINATION libexec/reefcade)
install(DIRECTORY ${from}/system DESTINATION libexec/reefcade USE_SOURCE_PERMISSIONS)
install(FILES ${from}/95-reefcade.rules DESTINATION lib/udev/rules.d)
install(FILES ${from}/sysusers.conf DESTINATION lib/sysusers.d RENAME reefcade.conf)
install(FILES ${from}/tmpfiles.conf DESTINATION lib/tmpfiles.d RENAME reefcade.conf)
install(FILES ${from}/reefcade-relay.socket ${from}/reefcade-system.socket
        DESTINATION lib/systemd/system)

# The prefix may be given as late as the install itself.
foreach(unit reefcade.service reefcade-relay@.service reefcade-system@.service)
    install(CODE "
        get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
        set(unit \"\${prefix}/lib/systemd/system/${unit}\")
        configure_file(\"${from}/${unit}.in\" \"\$ENV{DESTDIR}\${unit}\" @ONLY NO_SOURCE_PERMISSIONS)
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${unit}\")")
endforeach()
