#include "dots/normal_form.h"

/* The breadth of the polygon in the direction of x + shear * y. */
static int64_t span(const Polygon *polygon, int64_t shear)
{
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (uint32_t i = 0; i < polygon->count; i++) {
        const Point corner = point_minus(polygon->corners[i], polygon->corners[0]);
        const int64_t x = corner.x + shear * corner.y;
        least = x < least ? x : least;
        most = x > most ? x : most;
    }
    return most - least;
}

/* The span is a convex function of the shear, so strides that double while they gain, and start
 * again when they do not, end at a minimum. */
static int64_t best_shear(const Polygon *polygon)
{
    int64_t shear = 0;
    int64_t least = span(polygon, 0);
    for (int64_t stride = 1, failures = 0; failures < 2;) {
        const int64_t tried = span(polygon, shear + stride);
        if (tried < least) {
            least = tried;
            shear += stride;
            stride *= 2;
            failures = 0;
        } else {
            failures += magnitude(stride) == 1;
            stride = stride == 1 ? -1 : 1;
        }
    }
    return shear;
}

/* Gauss's reduction of a basis, with spans for lengths. It leaves the first corner at the origin,
 * and returns the longer side of the box. */
static int64_t shrink_box(Polygon *polygon)
{
    for (int64_t height = INT64_MAX;;) {
        const int64_t shear = best_shear(polygon);
        const int64_t width = span(polygon, shear);
        const Point origin = polygon->corners[0];
        for (uint32_t i = 0; i < polygon->count; i++) {
            const Point corner = point_minus(polygon->corners[i], origin);
            const int64_t x = corner.x + shear * corner.y;
            polygon->corners[i] = width < height ? (Point){corner.y, -x} : (Point){x, corner.y};
        }
        if (width >= height) {
            return width;
        }
        height = width;
    }
}

/* Moves the polygon against both axes, and starts it at its least corner. */
static void place(Polygon *placed, const Polygon *polygon)
{
    uint32_t first = 0;
    int64_t left = polygon->corners[0].x;
    for (uint32_t i = 1; i < polygon->count; i++) {
        first = point_compare(polygon->corners[i], polygon->corners[first]) < 0 ? i : first;
        left = polygon->corners[i].x < left ? polygon->corners[i].x : left;
    }
    const Point origin = {left, polygon->corners[first].y};
    placed->count = polygon->count;
    for (uint32_t i = 0; i < polygon->count; i++) {
        placed->corners[i] = point_minus(polygon_corner(polygon, first + i), origin);
    }
}

/* Sees the polygon in the frame of a corner, going round with `sense` 1 or -1, and keeps that list
 * in `best` if it is less. Returns how it compared. An empty `best` is greater than any list. */
static int try_frame(Polygon *best, const Polygon *polygon, uint32_t corner, int sense)
{
    const uint32_t count = polygon->count;
    const uint32_t stride = sense > 0 ? 1 : count - 1;
    const Point origin = polygon->corners[corner];
    const Point step = point_step(origin, polygon_corner(polygon, corner + stride));
    const Point across = point_complement(step);
    const Point last = point_minus(polygon_corner(polygon, corner + count - stride), origin);
    const int64_t shear =
        floor_quotient(point_cross(last, across), sense * point_cross(step, last));

    int order = best->count == 0 ? -1 : 0;
    for (uint32_t i = 0; i < count && order <= 0; i++) {
        const Point p = point_minus(polygon_corner(polygon, corner + i * stride), origin);
        const int64_t y = sense * point_cross(step, p);
        const Point image = {point_cross(p, across) - shear * y, y};
        order = order != 0 ? order : point_compare(image, best->corners[i]);
        if (order < 0) {
            best->corners[i] = image;
        }
    }
    best->count = count;
    return order;
}

uint32_t polygon_normalise(Polygon *polygon)
{
    if (shrink_box(polygon) > POLYGON_MOST_NORMAL_SPAN) {
        return 0;
    }
    Polygon best;
    best.count = 0;
    uint32_t symmetries = 0;
    int64_t least_turn = INT64_MAX;
    for (uint32_t i = 0; i < polygon->count; i++) {
        const int64_t turn = point_turn(polygon_corner(polygon, i + polygon->count - 1),
                                        polygon->corners[i], polygon_corner(polygon, i + 1));
        /* The frames are ordered by the area at their corner first, which spares most of them. */
        if (turn <= 0 || turn > least_turn) {
            continue;
        }
        best.count = turn < least_turn ? 0 : best.count;
        least_turn = turn;
        for (int sense = 1; sense >= -1; sense -= 2) {
            const int order = try_frame(&best, polygon, i, sense);
            symmetries = order < 0 ? 1 : symmetries + (order == 0);
        }
    }
    shrink_box(&best);
    place(polygon, &best);
    return symmetries;
}

Point polygon_extent(const Polygon *polygon)
{
    Point extent = polygon->corners[0];
    for (uint32_t i = 1; i < polygon->count; i++) {
        extent.x = polygon->corners[i].x > extent.x ? polygon->corners[i].x : extent.x;
        extent.y = polygon->corners[i].y > extent.y ? polygon->corners[i].y : extent.y;
    }
    return extent;
}
