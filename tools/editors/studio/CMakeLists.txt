add_subdirectory(ship)

reef_library(studio_model
    SOURCES art_gather.c art_import.c art_kinds.c data_edit.c data_files.c data_links.c live_pack.c
            art_read.c file_list.c import_queue.c recode.c seabed.c workspace.c
            bubble_files.c bubble_import.c frozen_bubble.c
    USES content data_checks pack_import pack_project preview ui_documents)
reef_library(studio_view
    SOURCES form.c form_assets.c form_names.c item_list.c shell.c shell_bars.c stage.c studio.c welcome.c
            page_play.c shell_imports.c
            creature_card.c creature_edits.c page_creatures.c
            boss_edits.c page_waves.c show_view.c wave_edits.c wave_stage.c wave_timeline.c
            page_scenes.c scene_edits.c scene_offer.c
            bubble_canvas.c bubble_form.c bubble_verdict.c page_bubbles.c
            course_canvas.c course_files.c course_text.c course_verdict.c page_ski.c
            hosted_editor.c page_effects.c page_paths.c

            page_looks.c page_looks_card.c page_looks_fonts.c page_looks_keys.c page_looks_signs.c
            page_looks_stage.c page_looks_words.c word_lists.c

            file_index.c page_files.c text_view.c

            page_ship.c page_ship_balance.c page_ship_charts.c page_ship_check.c page_ship_keys.c
            page_ship_permit.c page_ship_send.c page_ship_state.c
    USES frontend particle_view path_view studio_model studio_ship ui_editor)
reef_program(reefcade-studio SOURCES main.c USES studio_view ui_editor_run)
