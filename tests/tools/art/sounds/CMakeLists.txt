reef_test(synth USES synth test_tone)
