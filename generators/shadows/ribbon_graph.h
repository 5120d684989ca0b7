/* Ribbon graphs, and the checkerboard graphs of shadows.
 *
 * A ribbon graph gives the cyclic order of the half-edges at each vertex, and may twist an edge.
 * Its shadow has a crossing on each edge and an arc across each angle between edges. Conversely, if
 * a shadow's regions can be coloured like a checkerboard, as they always can on the sphere, the
 * black regions are the vertices of a ribbon graph whose edges are the crossings. An edge is on
 * when the smoothing there joins its two black corners. */
#ifndef CGATLAS_SHADOWS_RIBBON_GRAPH_H
#define CGATLAS_SHADOWS_RIBBON_GRAPH_H

#include "shadows/states.h"

/* Edge e has the halves 2e and 2e + 1. Start from `RibbonGraph graph = {0}`. */
typedef struct {
    uint32_t vertices;
    uint32_t half_count;
    uint8_t halves[2 * SHADOW_MOST_CROSSINGS];      /* vertex by vertex, each in cyclic order */
    uint8_t vertex_ends[2 * SHADOW_MOST_CROSSINGS]; /* where each vertex's halves end */
    State twisted;                                  /* a set of edges */
} RibbonGraph;

/* Appends a vertex with at least one half-edge. */
void ribbon_graph_add_vertex(RibbonGraph *graph, const uint32_t *halves, uint32_t count);

/* Crossing e lies on edge e, which is on in the states where bit e is 1. */
void ribbon_graph_shadow(Shadow *shadow, const RibbonGraph *graph);

/* Appends "graph:" and each vertex's edges, from 1, in brackets, with '~' on the twisted ones. */
void ribbon_graph_write(Text *text, const RibbonGraph *graph);

typedef struct {
    RibbonGraph graph;
    uint8_t region_of_vertex[SHADOW_MOST_REGIONS];
    State all_on; /* the state in which every edge is on */
} Checkerboard;

/* Colours region 0 black. False if the regions cannot be coloured. */
bool shadow_checkerboard(Checkerboard *checkerboard, const Shadow *shadow);

#endif
