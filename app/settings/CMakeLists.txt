reef_library(settings SOURCES calendar.c plan.c settings.c settings_ini.c table.c USES drivers games)
