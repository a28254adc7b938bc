reef_words(cabinet cabinet)
reef_words(details details)
reef_words(report report)
reef_words(service service)

# With those of the games, which have been added by now.
reef_library(words SOURCES built_in.c USES i18n)
reef_list_words(words)
