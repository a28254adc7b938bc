reef_library(i18n SOURCES words.c USES base)
