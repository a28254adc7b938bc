reef_library(settings SOURCES calendar.c settings.c settings_ini.c table.c USES drivers games)
