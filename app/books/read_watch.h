/* Tells a disk that fails from a file that is damaged.
 *
 * SQLite reports a read that ends in EIO as a corrupt database, and its integrity check reports one
 * as a bad page. Neither can be told from true damage afterwards. So the books open their files
 * through a VFS that notes each read that fails. */
#pragma once

/* The name of that VFS, which lies over the default one. */
const char *read_watch_vfs(void);

/* The errno of the first read that has failed on this thread since the last call, or 0. */
int read_watch_take(void);
