reef_library(test_tone SOURCES tone.c USES test_support)

reef_test(mixer USES audio_mixer test_tone)
reef_test(audio REAL_CLOCK USES audio pack_import test_tone)
