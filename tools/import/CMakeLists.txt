reef_program(import_helper SOURCES main.c USES import_message loose_files pack_import)
set_target_properties(import_helper PROPERTIES
    OUTPUT_NAME import RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/reefcade)
