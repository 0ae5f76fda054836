/* Plane geometry on integers. */
#include "render/layout.h"

int lc_distance(point a, point b) {
    int square = lc_distance_squared(a, b), root = 0;
    for (int bit = 1 << 11; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= square) root += bit;
    return root;
}

point lc_between(point a, point b, int percent) {
    return lc_point(a.x + (b.x - a.x) * percent / 100, a.y + (b.y - a.y) * percent / 100);
}

point lc_right_of(point a, point b, int length) {
    int distance = lc_max(1, lc_distance(a, b));
    return lc_point((a.y - b.y) * length / distance, (b.x - a.x) * length / distance);
}

point lc_curve_point(const point controls[4], int step) {
    const int rest = CURVE_STEPS - step, whole = CURVE_STEPS * CURVE_STEPS * CURVE_STEPS;
    const int weights[4] = {rest * rest * rest, 3 * rest * rest * step, 3 * rest * step * step,
                            step * step * step};
    int x = whole / 2, y = whole / 2;
    for (int i = 0; i < 4; i++) x += weights[i] * controls[i].x, y += weights[i] * controls[i].y;
    return lc_point(lc_max(0, lc_min(UNITS, x / whole)), lc_max(0, lc_min(UNITS, y / whole)));
}

bool lc_is_near_line(point at, point a, point b, int reach) {
    int length = lc_distance_squared(a, b), along = (at.x - a.x) * (b.x - a.x) + (at.y - a.y) * (b.y - a.y);
    if (along <= 0) return lc_distance_squared(at, a) <= reach * reach;
    if (along >= length) return lc_distance_squared(at, b) <= reach * reach;
    int64_t across = (at.x - a.x) * (b.y - a.y) - (at.y - a.y) * (b.x - a.x);
    return across * across <= (int64_t)reach * reach * length;
}

bool lc_is_in_ring(point at, const point *ring, int count) {
    bool is_inside = false;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        point a = ring[last], b = ring[i];
        if ((a.y > at.y) == (b.y > at.y)) continue;
        int across = (at.x - a.x) * (b.y - a.y) - (at.y - a.y) * (b.x - a.x);
        if (b.y > a.y ? across < 0 : across > 0) is_inside = !is_inside;
    }
    return is_inside;
}

point lc_rim_point(int position) { return lc_inside_rim(position, 0); }

point lc_inside_rim(int position, int depth) {
    int along = position % 6 ? (position % 6 * UNITS + 3) / 6 : depth;
    return lc_turn_point(lc_point(along, depth), position / 6 % 4);
}
