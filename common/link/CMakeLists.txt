reef_library(link
    SOURCES capture.c channel.c crc32.c faulty.c finding.c frame.c identity.c line_check.c link.c
            wrapper.c tap.c wire.c
    USES base PkgConfig::zlib)
reef_library(link_serial SOURCES port_search.c prompt_close.c serial.c usb_identity.c USES link)
