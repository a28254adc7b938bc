reef_test(mixer USES audio_mixer test_tone)
reef_test(audio REAL_CLOCK USES audio pack_import test_tone)
