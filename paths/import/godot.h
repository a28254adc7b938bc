/* The Curve2D resources of a .tscn or .tres file, of Godot 3 or 4. */
#pragma once

#include "paths/lib/read.h"

PathReader godot_read;
