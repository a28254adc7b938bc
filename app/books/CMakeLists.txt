reef_library(books
    SOURCES accounts.c backup.c books.c books_file.c database.c folder.c periods.c pin.c save_data.c
            schema.c verify.c watermark.c writer.c
    USES money PkgConfig::sodium PkgConfig::sqlite PkgConfig::zlib)
