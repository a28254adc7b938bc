reef_library(books
    SOURCES backup.c books.c books_file.c database.c fault.c folder.c ledger.c memories.c schema.c
            settings.c verify.c watermark.c
    USES io_protocol PkgConfig::sodium PkgConfig::sqlite PkgConfig::zlib)
