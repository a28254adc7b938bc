reef_library(link
    SOURCES channel.c crc32.c faulty.c frame.c identity.c link.c wire.c
    USES base PkgConfig::zlib)
reef_library(link_serial SOURCES serial.c USES link PkgConfig::serialport)
