reef_library(books
    SOURCES accounts.c backup.c books.c books_file.c counters.c database.c device_rows.c folder.c
            hours.c lifetime.c opening.c periods.c pin.c read_watch.c restore.c save_data.c schema.c
            settings_copy.c simulated.c ticket_value.c timeline.c totals.c verify.c version_3.c
            version_4.c watermark.c writer.c writer_open.c
    USES money PkgConfig::sodium PkgConfig::sqlite PkgConfig::zlib)
