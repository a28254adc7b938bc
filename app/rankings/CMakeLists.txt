# What the relay needs as well.
reef_library(relay_protocol SOURCES relay_protocol.c venue_code.c USES base PkgConfig::sodium)

reef_library(rankings
    SOURCES gossip.c page.c qr_picture.c rankings.c rankings_file.c relay.c score_bytes.c score_card.c
            score_link.c scores.c venue.c
    USES game_shared link relay_protocol settings PkgConfig::qrencode)
