/* Bodies at the seam of a world that wraps. A body's box starts in the world, and may run on. */
#include "bodies.h"

SiltRect seam_bounds(const Bodies *bodies, SiltRect rect) {
    SiltRect world = whole_world(bodies->host);
    if (!bodies->wraps || !rect.width) return rect_overlap(rect, world);
    if (rect.x < 0 || rect.x + rect.width > world.width) rect.x = 0, rect.width = world.width;
    if (rect.y < 0 || rect.y + rect.height > world.height) rect.y = 0, rect.height = world.height;
    return rect;
}

void bodies_prepare(const Bodies *bodies, SiltRect rect) {
    bodies->host->prepare(bodies->host, bodies->wraps ? seam_bounds(bodies, rect) : rect);
}

bool body_meets(const Bodies *bodies, const Body *body, SiltRect rect) {
    if (!bodies->wraps) return rect_overlap(body->box, rect).width;
    return rect_overlap(seam_bounds(bodies, rect_grown(body->box, 2)), seam_bounds(bodies, rect))
        .width;
}

void body_rewind_laps(Bodies *bodies, Body *body) {
    SiltPoint corner = {body->box.x, body->box.y};
    if (!bodies->wraps || !silt_locate(bodies->host->world, &corner)) return;
    int dx = corner.x - body->box.x, dy = corner.y - body->box.y;
    if (!dx && !dy) return;
    cpVect laps = cpv(dx, dy);
    for (Site *at = body->at; at < body->at + body->count; at++)
        *at = (Site){(int16_t)(at->x + dx), (int16_t)(at->y + dy)};
    body->box = sites_box(body->at, body->count);
    body->pose.centre = cpvadd(body->pose.centre, laps);
    body->shown.centre = cpvadd(body->shown.centre, laps);
    body->shear = shear_of(body, body->shown);
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint *joint = &bodies->joints.items[i];
        if (joint->ends[0].number == body->number) joint->shift = cpvadd(joint->shift, laps);
        if (joint->ends[1].number == body->number) joint->shift = cpvsub(joint->shift, laps);
    }
}
