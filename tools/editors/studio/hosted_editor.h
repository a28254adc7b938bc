/* The path editor or the particle editor as a page. It has every such file of the pack open. One of
 * the base's becomes the project's own when it is changed, and so does a file from elsewhere. */
#pragma once

#include "tools/editors/shared/editor.h"
#include "tools/editors/studio/studio.h"

/* Zeroed, it has not begun. It must stay where it is. */
typedef struct HostedEditor {
    Editor editor;
    const char *folder; /* that its files lie in, within a game's group: "paths" */
    uint32_t listed;    /* the pack's revision, when its files were last listed */
    Micros failed_at;   /* to save */
} HostedEditor;

/* Does nothing if it has begun. */
void hosted_begin(HostedEditor *hosted, Studio *studio, const EditorType *type, void *own,
                  const char *folder);
void hosted_end(HostedEditor *hosted);

void hosted_show(HostedEditor *hosted, Studio *studio, Rect area);

/* Saves what has changed. A new file goes into the folder of `game`. */
void hosted_save(HostedEditor *hosted, Studio *studio, const char *game);

/* Makes that file of the project current, if it is open. */
void hosted_go_to(HostedEditor *hosted, Studio *studio, const char *name);
