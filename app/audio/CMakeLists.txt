reef_library(audio_mixer SOURCES limiter.c mixer.c USES base)
reef_library(audio_wav SOURCES wav_writer.c USES sound_file PkgConfig::sndfile)
reef_library(audio SOURCES audio.c outputs.c speaker.c USES audio_mixer audio_wav PkgConfig::alsa PkgConfig::sdl)
