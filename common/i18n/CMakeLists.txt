reef_library(i18n SOURCES messages.c words.c USES base)
