reef_library(books
    SOURCES accounts.c backup.c books.c books_file.c calendar.c keeper.c
            database.c fault.c folder.c ledger.c
            memories.c periods.c pin.c schema.c settings.c settings_ini.c settings_table.c
            verify.c watermark.c
    USES io_protocol PkgConfig::sodium PkgConfig::sqlite PkgConfig::zlib)
