/* An element's own transform, from its attribute or from CSS, about its transform-origin. */
#pragma once

#include "paths/lib/svg_space.h"
#include "paths/lib/svg_style.h"

/* Whether its origin and percentages go by the bounds of what it draws, and not by the viewport. */
bool svg_css_goes_by_bounds(const SvgStyle *style);

/* `box` is whichever of those it goes by. The error gives only the cause. */
bool svg_css_transform(const SvgStyle *style, SvgBox box, SvgMatrix *out, Error *error);
