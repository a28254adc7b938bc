reef_library(books
    SOURCES accounts.c backup.c books.c books_file.c counters.c database.c folder.c hours.c
            lifetime.c periods.c pin.c save_data.c schema.c ticket_value.c timeline.c totals.c verify.c version_3.c watermark.c writer.c
    USES money PkgConfig::sodium PkgConfig::sqlite PkgConfig::zlib)
