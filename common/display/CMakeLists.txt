reef_library(gfx_display SOURCES file.c screen.c window.c window_surfaces.c x11_frame.c
            x11_monitor.c
    USES gfx_render_sdl PkgConfig::xrandr)
reef_library(gfx_kms SOURCES kms.c kms_layout.c kms_mode.c kms_output.c USES gfx_display PkgConfig::drm)
