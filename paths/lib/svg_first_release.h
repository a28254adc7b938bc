/* What the migration of a version 1 pack adds to the end of a drawing. Such a drawing is read as
 * release 0.1.0 read it, since the pack's data names its paths and its recordings follow them. */
#pragma once

#define SVG_OF_FIRST_RELEASE "<?reefcade 0.1.0?>"
