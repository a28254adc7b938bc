/* Writes a recording while the run goes on. On the real clock it has a thread for that. */
#pragma once

#include "app/cabinet/recording.h"

typedef struct Recorder Recorder;

/* The file gets its name only when it is finished. */
Recorder *recorder_open(const char *path, bool threaded, Error *error);

/* The head once, then each tick. If the disk falls a minute behind, the recording fails. */
void recorder_begin(Recorder *recorder, const RecordingHead *head);
void recorder_add(Recorder *recorder, const RecordedTick *tick);

/* Finishes the file and frees the recorder. NULL is allowed. */
bool recorder_close(Recorder *recorder, Error *error);
