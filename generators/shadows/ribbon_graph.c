#include "shadows/ribbon_graph.h"

#include "base/integers.h"

void ribbon_graph_add_vertex(RibbonGraph *graph, const uint32_t *halves, uint32_t count)
{
    for (uint32_t at = 0; at < count; at++) {
        graph->halves[graph->half_count++] = (uint8_t)halves[at];
    }
    graph->vertex_ends[graph->vertices++] = (uint8_t)graph->half_count;
}

static uint32_t vertex_start(const RibbonGraph *graph, uint32_t vertex)
{
    return vertex == 0 ? 0 : graph->vertex_ends[vertex - 1];
}

/* Half h lies in corner 2h of the shadow. Going round its vertex passes the ends 2h and 2h + 1 in
 * that order, but in the other order at the second half of a twisted edge. */
static bool is_reversed(const RibbonGraph *graph, uint32_t half)
{
    return half % 2 == 1 && (graph->twisted & bit(half / 2)) != 0;
}

void ribbon_graph_shadow(Shadow *shadow, const RibbonGraph *graph)
{
    *shadow = (Shadow){.crossings = graph->half_count / 2};
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        uint32_t previous = graph->halves[graph->vertex_ends[vertex] - 1];
        for (uint32_t at = vertex_start(graph, vertex); at < graph->vertex_ends[vertex]; at++) {
            const uint32_t half = graph->halves[at];
            shadow_join(shadow, 2 * previous + !is_reversed(graph, previous),
                        2 * half + is_reversed(graph, half),
                        is_reversed(graph, previous) != is_reversed(graph, half));
            previous = half;
        }
    }
}

void ribbon_graph_write(Text *text, const RibbonGraph *graph)
{
    text_append(text, "graph:");
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        const uint32_t start = vertex_start(graph, vertex);
        for (uint32_t at = start; at < graph->vertex_ends[vertex]; at++) {
            const uint32_t edge = graph->halves[at] / 2U;
            text_format(text, "%c%s%u", at == start ? '(' : ' ',
                        (graph->twisted & bit(edge)) != 0 ? "~" : "", edge + 1);
        }
        text_append_char(text, ')');
    }
}

/* The black regions, if colours can alternate round every crossing; otherwise none. */
static uint64_t black_regions(const Shadow *shadow, const Regions *regions)
{
    uint64_t black = 1;
    uint64_t white = 0;
    while ((black | white) != bits_below(regions->count)) {
        for (uint32_t corner = 0; corner < shadow_ends(shadow); corner++) {
            const uint32_t region = regions->of_corner[corner];
            const uint32_t next = regions->of_corner[end_turn(corner, 1)];
            white |= (black >> region & 1) << next;
            black |= (white >> region & 1) << next;
        }
    }
    for (uint32_t corner = 0; corner < shadow_ends(shadow); corner++) {
        const uint64_t both =
            bit(regions->of_corner[corner]) | bit(regions->of_corner[end_turn(corner, 1)]);
        if ((both & black) == 0 || (both & white) == 0) {
            return 0;
        }
    }
    return (black & white) == 0 ? black : 0;
}

/* Adds the vertex of the region that has the given corner. An edge is twisted if the walks round
 * its two black corners turn in opposite senses. */
static void add_black_region(Checkerboard *checkerboard, const Shadow *shadow, uint32_t first)
{
    uint32_t halves[2 * SHADOW_MOST_CROSSINGS];
    uint32_t count = 0;
    Flag flag = {end_turn(first, 1), false};
    do {
        const uint32_t corner = flag_corner(flag);
        halves[count++] = corner / 2;
        checkerboard->graph.twisted ^= (State)flag.backwards << corner / 4;
        checkerboard->all_on |= (State)(corner % 2 == 0) << corner / 4;
        flag = shadow_walk(shadow, flag);
    } while (flag_corner(flag) != first);
    ribbon_graph_add_vertex(&checkerboard->graph, halves, count);
}

bool shadow_checkerboard(Checkerboard *checkerboard, const Shadow *shadow)
{
    Regions regions;
    shadow_regions(&regions, shadow);
    uint64_t black = black_regions(shadow, &regions);
    *checkerboard = (Checkerboard){0};
    for (uint32_t corner = 0; corner < shadow_ends(shadow); corner++) {
        const uint8_t region = regions.of_corner[corner];
        if ((black & bit(region)) != 0) {
            black ^= bit(region);
            checkerboard->region_of_vertex[checkerboard->graph.vertices] = region;
            add_black_region(checkerboard, shadow, corner);
        }
    }
    return checkerboard->graph.vertices > 0;
}
