reef_library(books
    SOURCES backup.c books.c books_file.c database.c fault.c folder.c ledger.c schema.c settings.c
            verify.c watermark.c
    USES io_protocol PkgConfig::sqlite PkgConfig::zlib)
