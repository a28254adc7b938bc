reef_library(link
    SOURCES capture.c channel.c crc32.c faulty.c finding.c frame.c identity.c line_check.c link.c
            wrapper.c tap.c wire.c
    USES base PkgConfig::zlib)
reef_library(link_serial SOURCES serial.c USES link PkgConfig::serialport)
